"""Eight Off's difficulties and tips in words. In the code, a deal's difficulty is its grade."""

from collections.abc import Iterator, Sequence

from cardgames.core.playthrough import UndoStep
from cardgames.games.eight_off.state import State
from cardgames.ui.i18n import tr

_MOVES_WITHOUT_PROGRESS = 12


def grade_names() -> dict[int, str]:
    return {4: tr("Gentle"), 5: tr("Easy"), 6: tr("Medium"), 7: tr("Hard"), 8: tr("Fiendish")}


def grade_choices() -> dict[int, str]:
    return {0: tr("Any difficulty")} | grade_names()


def tips(line: Sequence[UndoStep[State]]) -> Iterator[tuple[str, str]]:
    """The name and the text of each tip that is true after these steps, the most pressing first."""
    now = line[-1]
    if len(now.state.free_cells) == 1:
        yield "cells", tr("Only one cell is free. It is safer to keep two.")
    since = next(step for step in line if step.state.homes == now.state.homes)
    if (moves := now.move_count - since.move_count) >= _MOVES_WITHOUT_PROGRESS:
        yield "hint", tr("No card has reached a foundation in %Ln move(s). Hint says what to aim for.", moves)
