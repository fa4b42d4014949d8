"""Turns the mouse and the keyboard into requests for moves.

`pointer` and `keyboard` work out which of the `gestures` the player made. They hand it to `picker`, which
holds the selection, asks the game what the gesture means and sends the request. Start there. `key_layouts`
says what a key means on a keyboard that is not a US one.
"""
