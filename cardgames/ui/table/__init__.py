"""The card table that every game shares, built on Qt's Graphics View.

Start with `presenter`, which is all that the table knows of a game, and then `scene`, which is told a state
and moves a `sprite` for each card to its place, using `motion`. `view` is the widget around the scene.

    highlights, effects, gauge, wipe   what is drawn over and beside the cards
    input/                             turns the mouse and the keyboard into requests for moves
    art/, decks/                       the pictures of our own cards, and of other decks
    accessibility/                     the table for a screen reader
"""
