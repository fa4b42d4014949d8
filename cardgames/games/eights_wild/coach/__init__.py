"""Turns the simulated player's choices into help for the player.

`hints` gives its move for a position, and `review` weighs one move or a whole round. Both ask `reasons` why one
move is better than another. That names the largest of the `parts` of the gap, which are estimated with the network
in `sources`, and adds one of the `facts` that a player can check on the table.
"""
