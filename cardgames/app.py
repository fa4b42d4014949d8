"""Opens the window. Qt aborts where a library or the display is missing, so it is started after a check."""

import gc
import sys

from cardgames.quick_start import libraries


def run(game: str | None, deal: int | None) -> int:
    gc.disable()  # nearly all that start-up makes is kept; the application turns it on once it has settled
    preloading = libraries.preload()
    from cardgames import preflight
    from cardgames.quick_start import pyside

    if problem := preflight.problem():
        print(f"cardgames: {problem}", file=sys.stderr)
        return 1
    pyside.load()
    from cardgames.shell.application import run_window

    preloading.join()
    return run_window(game, deal)
