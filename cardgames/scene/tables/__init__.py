"""What only one game shows or says."""
