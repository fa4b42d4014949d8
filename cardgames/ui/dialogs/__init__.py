"""Dialogs. None blocks: it is opened, and calls back."""
