"""A game being played: session, clock, undo, background work and sound. No widgets."""
