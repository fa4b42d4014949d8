"""Whether a position of Eight Off can be won, and in how few moves. docs/solver.md has the proofs.

Start with `winnable` (can it be won?) or `par` (the fewest moves). Each takes a `State` and gives moves.

    card_sets                        positions as integers, and the words that all of these modules use
    win_search                       the search behind `winnable`
    par_search, digs, lower_bound    the search behind `par`, its steps, and what lets it stop early
    plans, plan_trimming             turn a search's steps into moves, and cut the needless ones

A *line* is a sequence of moves. Examples write a column from its buried card to its exposed one, with `|`
between columns: in `KH JH QH` only the queen of hearts can move. Cards that an example leaves out are home.
"""
