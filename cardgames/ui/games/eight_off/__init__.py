"""Eight Off in the window. Start with `game_ui`, which is what the rest of the window sees.

In play, `presenter` lays the cards out and reads clicks, and `controller` does the rest, with `coach` for hints,
`show_me`, and `win_panel`. Afterwards come `review`, with `review_graph` and `retry`, and `statistics_page`.
Settings and commands are in `options`, and texts that several files use are in `words`.
"""
