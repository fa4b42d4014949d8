"""Why a position is lost. Whatever this says, a search of every line has shown."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from cardgames.core.cards import Card
from cardgames.games.eight_off.solver.card_sets import BIT, SearchStart, not_home, search_start, settle
from cardgames.games.eight_off.solver.win_search import Cancelled, LimitReached, every_step, find_win, never
from cardgames.games.eight_off.state import CELL_COUNT, State

DIAGNOSIS_LIMIT = 1_000_000  # positions, for each search


class Diagnosis(NamedTuple):
    more_cells: int | None  # the fewest extra cells that would win; None beyond the limit
    card: Card | None = None  # no line uncovers it
    blocker: Card | None = None  # it lies above that card, and no line moves it


def diagnose(state: State, cells: int = CELL_COUNT, cancelled: Callable[[], bool] = never) -> Diagnosis:
    """A position that can be won needs no more cells, and has no card out of reach."""
    layout = search_start(state)
    if layout.celled.bit_count() > cells:
        raise ValueError(f"more than {cells} cards lie in cells")
    more_cells = None
    with suppress(LimitReached):
        # It ends, since a cell for every card always wins.
        more_cells = next(n for n in count() if find_win(layout, cells + n, cancelled, DIAGNOSIS_LIMIT))
    if more_cells != 0:
        with suppress(LimitReached):
            return Diagnosis(more_cells, *_most_needed(state, _immovable(layout, cells, cancelled)))
    return Diagnosis(more_cells)


def _immovable(layout: SearchStart, cells: int, cancelled: Callable[[], bool]) -> int:
    """The cards that are still fixed in every position that can be reached."""
    start = settle(layout.beneath, layout.tops, layout.loose, layout.wanted)
    immovable = sum(layout.columns)
    seen, stack = {start[0]}, [start]
    while stack:
        if cancelled():
            raise Cancelled
        if len(seen) > DIAGNOSIS_LIMIT:
            raise LimitReached
        before, loose, wanted = stack.pop()
        immovable &= not_home(wanted) ^ loose
        for taken, tops in every_step(layout.beneath, before, loose, cells):
            after = settle(layout.beneath, tops, loose | taken & not_home(wanted), wanted)
            if after[0] not in seen:
                seen.add(after[0])
                stack.append(after)
    return immovable


def _most_needed(state: State, immovable: int) -> tuple[Card | None, Card | None]:
    """Of the cards under an immovable one, the nearest to its turn to go home, and then the lowest."""
    blockers: dict[Card, Card] = {}
    for column in state.columns:
        if stuck := [card for card in column if BIT[card] & immovable]:
            blockers |= dict.fromkeys(stuck[:-1], stuck[-1])
    if not blockers:
        return None, None
    card = min(blockers, key=lambda card: (card.rank - state.homes[card.suit], card))
    return card, blockers[card]
