"""A module for each command. Only `window` leads to Qt."""
