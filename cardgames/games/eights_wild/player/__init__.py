"""The simulated player."""
