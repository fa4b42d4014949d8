"""Eight Off boards as text: `written` is our own format, and `reader` takes whatever people paste."""
