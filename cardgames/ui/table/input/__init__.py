"""Turns the mouse and the keyboard into requests for moves.

Start with `picker`, which holds the selection and sends the requests. `pointer` and `keyboard` both work
through it. `key_layouts` says what a key means on a keyboard that is not a US one.
"""
