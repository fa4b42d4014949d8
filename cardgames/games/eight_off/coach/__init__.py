"""Turns the solver's winning lines into help for the player.

Start with `known_lines`, which keeps the shortest line found from each position. A hint is the first move of such
a line, and `aims` says what that move is for. `move_costs` judges the moves of a game that has been played, `causes`
says what was wrong with a costly one, `advice` what to play instead, and `why_lost` explains a position that cannot
be won.

How a hint is found:

1. The window's `Coach` asks its `LineFetcher` for a line from the position on the table.
2. If `KnownLines` has none, `best_line` looks briefly in the search process, and `better_lines` then looks on.
3. `aim_of` reads the line's first dig, which the coach tells and keeps.
4. `Aim.next_move` is the move that it points out, and `Aim.after` is what is left once the player has moved.
"""
