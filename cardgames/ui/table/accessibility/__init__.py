"""The table for a screen reader. Start with `tree`, which is what it reads.

`actions` is what it can do. `announcer` makes one text of all that an event causes, and `voice` has it spoken.
"""
