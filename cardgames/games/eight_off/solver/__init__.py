"""Whether a position can be won, and the shortest win."""
