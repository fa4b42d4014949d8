"""Card decks in KDE's format, which a player may choose instead of ours.

Start with `deck_loader`, which orders pictures from another process. There `deck_renderer` draws them from
the files that `deck_files` reads, if `deck_limits` lets them through. They come back as a `DeckFaces`, which
fits them onto our cards.
"""
