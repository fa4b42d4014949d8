"""The command line. It loads Qt only to open the window.

Start with `main`, which reads the arguments that `arguments` declares and runs one of the modules in `commands`.
"""


class BadInput(Exception):
    """Ends a command with status 2, and with this message as one line on standard error."""
