"""The parts that screens and dialogs are built from.

Start with `builders`, the small functions that make labels, buttons and layouts, and `theme`, which has the
colours and sizes. `table_page` is the card table with its panels and messages, and `dialog` asks questions.
Most other files hold one widget and are named after it.
"""
