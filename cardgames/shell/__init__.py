"""The window around the table: pages, actions, dialogs and statistics."""
