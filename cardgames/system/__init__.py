"""What the app needs of the machine: its folders, a check before Qt starts, a menu entry, and the search process.

Nothing here uses Qt. Start with `paths`.
"""
