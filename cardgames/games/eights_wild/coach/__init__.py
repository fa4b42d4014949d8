"""Turns the simulated player's choices into help for the player.

`hints` gives its move for a position, and `review` compares a round that has been played with its choices. Both
ask `reasons` for a fact about the table that speaks for the better move.
"""
