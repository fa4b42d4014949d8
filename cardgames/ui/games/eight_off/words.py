"""Eight Off's grades and tips in words."""

from collections.abc import Iterator

from cardgames.games.eight_off.state import State
from cardgames.ui.i18n import tr


def grade_names() -> dict[int, str]:
    return {4: tr("Gentle"), 5: tr("Easy"), 6: tr("Medium"), 7: tr("Hard"), 8: tr("Fiendish")}


def grade_choices() -> dict[int, str]:
    return {0: tr("Any grade")} | grade_names()


def tips(state: State, moves: int) -> Iterator[tuple[str, str]]:
    """The name and the text of each tip that applies, the most pressing first."""
    if not moves:
        yield "move", tr("Drag a card, or just click it. Columns build down in suit, one card at a time.")
        return
    yield "goal", tr("Win by building each suit up from its ace. Dig for the aces and twos first.")
    if not all(state.columns):
        yield "column", tr("Only a king can go into an empty column.")
    if len(state.free_cells) < 2:
        yield "cells", tr("Try to keep two cells free before you dig.")
    if moves >= 12:
        yield "hint", tr("Stuck? Hint always knows whether the game can be won, and how.")
