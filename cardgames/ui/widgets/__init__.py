"""The parts that screens and dialogs are built from. None knows a game."""
