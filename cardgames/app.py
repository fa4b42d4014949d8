"""Opens the window. Qt aborts where a library or the display is missing, so it is started after a check."""

import gc
import sys

from cardgames import preflight


def run(game: str | None, deal: int | None) -> int:
    gc.disable()  # nearly all that start-up makes is kept; the application turns it on once it has settled
    if problem := preflight.problem():
        print(f"cardgames: {problem}", file=sys.stderr)
        return 1
    from cardgames.shell.application import run_window

    return run_window(game, deal)
