"""Eight Off's grades, hints and tips in words."""

from collections.abc import Iterator

from cardgames.games.eight_off.advice import Hint, Purpose
from cardgames.games.eight_off.state import State
from cardgames.ui.i18n import tr
from cardgames.ui.table.words import card_name


def grade_names() -> dict[int, str]:
    return {4: tr("Gentle"), 5: tr("Easy"), 6: tr("Medium"), 7: tr("Hard"), 8: tr("Fiendish")}


def grade_choices() -> dict[int, str]:
    return {0: tr("Any grade")} | grade_names()


def tips(state: State, moves: int) -> Iterator[tuple[str, str]]:
    """Those that apply, by name, the most pressing first."""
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


def hint_text(hint: Hint) -> str:
    return {
        Purpose.GOES_HOME: tr("The {card} goes to its foundation."),
        Purpose.FREES: tr("Moving the {card} frees the {other}."),
        Purpose.DIGS: tr("Moving the {card} digs toward the {other}."),
        Purpose.FREES_CELL: tr("The {card} goes on the {other}, which frees a cell."),
        Purpose.EMPTIES_COLUMN: tr("Moving the {card} empties its column."),
        Purpose.KING_TO_COLUMN: tr("The {card} takes an empty column."),
        Purpose.BUILDS: tr("The {card} builds on the {other}."),
    }[hint.purpose].format(card=card_name(hint.move.card), other=card_name(hint.card) if hint.card else "")
