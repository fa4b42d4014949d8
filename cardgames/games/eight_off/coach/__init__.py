"""What the solver's lines mean for the player."""
