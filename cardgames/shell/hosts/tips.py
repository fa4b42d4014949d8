"""One-line tips for newcomers. Each function lists those that apply, by name, the most pressing first."""

from collections.abc import Iterator

from cardgames.games.eight_off.state import State as EightOffState
from cardgames.games.eights_wild import scoring
from cardgames.games.eights_wild.state import State as WildState
from cardgames.i18n import tr

Tips = Iterator[tuple[str, str]]


def eight_off(state: EightOffState, moves: int) -> Tips:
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


def eights_wild(state: WildState) -> Tips:
    """None during a timed round."""
    if state.ending is None:
        if not state.timed:
            yield "practice", tr("Play a card on a drop of the same suit or rank. An 8 goes on anything.")
        return
    if state.tally.eights < scoring.held_eights_points(3):
        yield "eights", tr("Each 8 still in hand when you clear pays a growing bonus.")
    yield "matches", tr("Every rank match raises that drop’s bonus, so match on one drop.")
    if state.tally.exchanges:
        yield "exchange", tr("Keep different suits on the drops, and you will need fewer exchanges.")
    yield "keys", tr("Keys are quicker: 1 to 5 for the card, then J, K or L for the drop.")
