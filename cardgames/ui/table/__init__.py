"""The table: Graphics View sprites, art, motion and input."""
