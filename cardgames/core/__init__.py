"""Cards, deals, what a game must provide, and the record of a game. No Qt."""
