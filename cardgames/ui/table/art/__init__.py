"""The pictures of our own cards and felt.

Start with `pixmaps`, whose `Art` draws each picture once and keeps it. `faces` has the designs, `look` the
colours that a player can choose, and `vectors` draws the shapes that are kept as SVG.
"""
