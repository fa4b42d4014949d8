"""What the app needs of the machine. No Qt, and each module stands by itself.

`paths` finds the resources and the player's data. `preflight` checks that Qt can start, `desktop_entry` adds the
app to the desktop's menu, and `search_process` is the second process, in which long searches run.
"""
