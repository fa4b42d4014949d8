"""Solitaire for the desktop. Every module is internal: the command line and the file formats are the interface."""

__version__ = "1.0.0"
