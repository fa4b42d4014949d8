"""What the window can show."""
