"""Opens the window. Qt aborts where a library or the display is missing, so it is loaded after a check."""

import gc
import sys

from cardgames.system import preflight


def run(game_id: str | None, deal: int | None) -> int:
    # Start-up makes almost no garbage. The application turns the collector on again once the window is up.
    gc.disable()
    if problem := preflight.problem():
        print(f"cardgames: {problem}", file=sys.stderr)
        return 1
    from cardgames.ui.shell.application import run_window  # here, so that no other command loads Qt

    return run_window(game_id, deal)
