"""Playing, apart from how it looks.

Start with `session`: one game being played, with its phase, its `clock` and its `undo` stack. `current` knows
which session is at the table, and saves it. `searches` talks to the search process, and `analyst` uses that to
find a game's par. `preferences` and `sounds` serve the whole window.
"""
