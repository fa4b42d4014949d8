"""The command line. No Qt."""


class BadInput(Exception):
    """Ends a command with status 2, and with this message as one line on standard error."""
