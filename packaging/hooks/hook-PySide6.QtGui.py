"""Replaces the stock hook, whose plugins bring in Qt Quick and GTK. contents.py names those that we use."""
