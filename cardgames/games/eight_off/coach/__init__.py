"""Turns the solver's winning lines into help for the player.

Start with `known_lines`, which keeps the shortest line found from each position. A hint is the first move of such
a line, and `aims` says what that move is for. `move_costs` judges the moves of a game that has been played, `causes`
says what was wrong with a costly one, and `why_lost` explains a position that cannot be won.
"""
