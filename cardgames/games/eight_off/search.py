"""Looks for a win, first quickly and then exhaustively. docs/solver.md says why it misses none.

Here every loose card rides on its parent if it can, and every foundation move is made. So the tops alone
tell positions apart, and a position without tops is won.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from cardgames.games.eight_off.bits import (
    CARDS,
    KINGS,
    SEATS,
    Layout,
    each,
    in_cells,
    not_home,
    seat_kings,
    send_home,
)
from cardgames.games.eight_off.state import COLUMN_COUNT

# These steer the quick search, and so decide its speed but never a verdict.
_QUICK_LIMIT = 20_000  # positions
_AMPLE_CELLS = 2  # a dig that leaves this many free is taken without a look at the others
_DETOUR_COST = 4  # of digging for anything but a wanted card


class Cancelled(Exception):
    """The caller no longer wants the answer."""


class LimitReached(Exception):
    """The search met more positions than it may keep."""


def never() -> bool:
    return False


class Step(NamedTuple):
    taken: int  # the cards lifted off one column, and the seat of a king that gives up its column
    tops: int  # afterwards


# For the tops of each position met, the tops before it and what was taken. The start comes from nowhere.
_Trail = dict[int, tuple[int, int]]
_NOWHERE = -1


def search(
    layout: Layout, cells: int, cancelled: Callable[[], bool] = never, limit: int | None = None
) -> list[Step] | None:
    """The steps of a win, or None if there is none."""
    return dig_for_win(layout, cells, cancelled) or exhaust(layout, cells, cancelled, limit)


def exhaust(
    layout: Layout, cells: int, cancelled: Callable[[], bool] = never, limit: int | None = None
) -> list[Step] | None:
    """Try every step from every position."""
    beneath = layout.beneath
    tops, loose, wanted = send_home(beneath, layout.tops, layout.loose, layout.wanted)
    tops = seat_kings(tops, loose)
    trail: _Trail = {tops: (_NOWHERE, 0)}
    stack = [(tops, loose, wanted)]
    while stack:
        if cancelled():
            raise Cancelled
        before, was_loose, was_wanted = stack.pop()
        if not before:
            return _steps(trail)
        if limit is not None and len(trail) > limit:
            raise LimitReached
        for taken, tops in _every_step(beneath, before, was_loose, cells):
            if tops in trail:
                continue
            tops, loose, wanted = send_home(beneath, tops, was_loose | taken & CARDS, was_wanted)
            tops = seat_kings(tops, loose)
            if tops not in trail:
                trail[tops] = before, taken
                stack.append((tops, loose, wanted))
    return None


def _every_step(beneath: list[int], tops: int, loose: int, cells: int) -> Iterator[tuple[int, int]]:
    """What each possible step takes, and the tops that it leaves."""
    has_empty_column = tops.bit_count() < COLUMN_COUNT
    for card in each(tops & CARDS):
        rest = tops ^ card
        if card & KINGS and has_empty_column:
            rest |= card >> 1
        # Cells must hold its riders before it moves, and the card too unless its parent takes it.
        if in_cells(rest, loose | card).bit_count() <= cells >= in_cells(tops ^ card, loose).bit_count():
            yield card, rest | beneath[card.bit_length()]
    if has_empty_column:
        return
    # A king and its riders go to the cells, so that another can have the column: from a cell, or directly.
    for seat in each(tops & SEATS):
        for king in each((in_cells(tops, loose) | tops) & KINGS):
            rest = tops & ~(seat | king)
            if in_cells(rest, loose).bit_count() <= cells:
                uncovered = beneath[king.bit_length()] if king & tops else 0
                yield tops ^ rest, rest | uncovered | king >> 1


def dig_for_win(layout: Layout, cells: int, cancelled: Callable[[], bool] = never) -> list[Step] | None:
    """Dig straight down to cards that are of use, most promising position first. None proves nothing.

    A position is tried with digs for wanted cards. If the search has to come back to it, it also digs for
    the parents of cards in cells, and empties columns for kings.
    """
    beneath, columns = layout.beneath, layout.columns
    tops, loose, wanted = send_home(beneath, layout.tops, layout.loose, layout.wanted)
    tops = seat_kings(tops, loose)
    trail: _Trail = {tops: (_NOWHERE, 0)}
    queue = [(0, False, tops, loose, wanted)]
    if cancelled():
        raise Cancelled
    while queue:
        cost, detours, before, was_loose, was_wanted = heappop(queue)
        if not before:
            return _steps(trail)
        goals, king_waits = was_wanted, 0
        if detours:
            if cancelled():
                raise Cancelled
            if len(trail) > _QUICK_LIMIT:
                break
            celled = in_cells(before, was_loose)
            goals |= celled >> 1 & ~was_loose
            king_waits = celled & KINGS
        else:
            heappush(queue, (cost + _DETOUR_COST, True, before, was_loose, was_wanted))

        # Most of a survey's time is spent below, so `in_cells` is written out.
        for column in columns:
            if not (column & goals or king_waits):
                continue
            card = column & before
            rest, lifted = before ^ card, was_loose
            perches = rest << 1
            if card << 1 & lifted and (lifted & (lifted + perches)).bit_count() > cells:
                continue  # no room for its riders
            ample = False
            while card:
                lifted |= card
                if card & KINGS and rest.bit_count() < COLUMN_COUNT - 1:
                    rest |= card >> 1
                    perches |= card
                if (lifted & (lifted + perches)).bit_count() > cells:
                    break
                card = beneath[card.bit_length()]
                if not (card & goals if card else lifted & KINGS & ~perches):
                    continue
                tops, loose, wanted = send_home(beneath, rest | card, lifted, was_wanted)
                if tops.bit_count() < COLUMN_COUNT:
                    tops = seat_kings(tops, loose)
                if tops not in trail:
                    trail[tops] = before, lifted ^ was_loose
                    used = (loose & (loose + (tops << 1))).bit_count()
                    fixed = (not_home(wanted) ^ loose).bit_count()
                    heappush(queue, (used + fixed, False, tops, loose, wanted))
                    ample = cells - used >= _AMPLE_CELLS
                if card & was_wanted:
                    break
            if ample and not detours:
                break
    return None


def _steps(trail: _Trail) -> list[Step]:
    steps = []
    tops = 0
    while tops != _NOWHERE:
        before, taken = trail[tops]
        steps.append(Step(taken, tops))
        tops = before
    return steps[::-1]
