"""Opens the window. Qt aborts where a library or the display is missing, so it is loaded after a check."""

import builtins
import gc
import sys

from cardgames import preflight


def run(game: str | None, deal: int | None) -> int:
    if problem := preflight.problem():
        print(f"cardgames: {problem}", file=sys.stderr)
        return 1
    gc.disable()  # nearly all that start-up makes is kept; the application turns it on once it has settled
    _load_qt()
    from cardgames.shell.application import run_window

    return run_window(game, deal)


def _load_qt() -> None:
    """PySide hooks `import` to read every later module's source for `__feature__`, which we do not use."""
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
