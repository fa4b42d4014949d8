"""Opens the window. Qt aborts where a library or the display is missing, so it is loaded only after a check."""

import sys

from cardgames import preflight


def run(game: str | None, deal: int | None) -> int:
    if problem := preflight.problem():
        print(f"cardgames: {problem}", file=sys.stderr)
        return 1
    from cardgames.shell.application import run_window

    return run_window(game, deal)
