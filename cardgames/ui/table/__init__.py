"""The table: Graphics View sprites, art, motion and input. Knows a game only in `tables`."""
