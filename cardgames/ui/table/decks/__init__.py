"""Other decks than ours."""
