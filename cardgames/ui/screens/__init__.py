"""What the window can show, for any game.

`start` and `statistics` (with `history`) are pages of their own. The others take turns at the one table. Start
with `play`, which shows a game in progress. `replay` steps through moves, `review` adds a game's judgements to
that, and `retry` lets the player look for a better move. `lesson` teaches a game to a newcomer.
"""
