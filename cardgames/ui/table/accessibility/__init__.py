"""The table for a screen reader."""
