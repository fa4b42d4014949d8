"""Eight Off in the window. Start with `game_ui`, which is what the rest of the window sees.

In play, `presenter` lays the cards out and reads clicks, and `controller` does the rest, with `status` for the
status line, `coach`, `help_offers` and `show_me` for help, and `headlines` for the ending.
Afterwards come `review`, with `review_graph` and `retry`, and `statistics_page`.
Settings and commands are in `options`, and texts that several files use are in `words`.
"""
