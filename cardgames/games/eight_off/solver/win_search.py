"""Looks for any win, first quickly and then exhaustively. docs/solver.md says why it misses none.

It takes for granted that every loose card rides on its parent if it can, and that every foundation move is made.
So the tops alone tell positions apart, and a position without tops is won. A step lifts a top, which becomes
loose, and is allowed if the loose cards that have nothing to ride on still fit in the cells.

In `KH TH JH QH` the only top is QH. Lifting it takes a cell, since its parent is buried. Lifting JH takes a second
cell, since its parent is in the first. That uncovers TH, and everything goes home. So two cells win. With one, the
search runs out of steps after QH, and the position is lost.

The loops here write out the helpers of card_sets.py: `x << 1` is `child(x)`, `x >> 1` is `parent(x)`, and `x & -x`
is one card of x. Calling them instead was measured to slow `every_step` by 14%, and a survey by 12%.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import product

from cardgames.games.eight_off.solver.card_sets import (
    CARDS,
    KINGS,
    SEATS,
    SPARES,
    SearchStart,
    child,
    each,
    in_cells,
    parent,
    settle,
)
from cardgames.games.eight_off.state import COLUMN_COUNT

# These steer the quick search, and so decide its speed but never a verdict.
_QUICK_LIMIT = 20_000  # positions
_AMPLE_CELLS = 2  # with this many free, digging for wanted cards is likely to be enough
_CELL_COST = 3  # of each card in a cell
_FIXED_COST = 2  # of each card that has yet to move
_DETOUR_COST = 12  # of coming back to a position


class Cancelled(Exception):
    """The caller no longer wants the answer."""


class LimitReached(Exception):
    """The search met more positions than it may keep."""


def never() -> bool:
    """The default for `cancelled`, which a search calls now and then to ask whether it should stop."""
    return False


# (taken, tops after the step). What is taken is cards off one column, and the seat of any king that loses its own.
SearchStep = tuple[int, int]

# How each position was reached: {tops: (tops before, taken)}. Before the start is _NOWHERE.
_Trail = dict[int, tuple[int, int]]
_NOWHERE = -1


def find_win(
    start: SearchStart, cells: int, cancelled: Callable[[], bool] = never, limit: int | None = None
) -> list[SearchStep] | None:
    """The steps of a win, or None if there is none."""
    if start.celled.bit_count() > cells:
        raise ValueError(f"more than {cells} cards lie in cells")
    return dig_for_win(start, cells, cancelled) or exhaust(start, cells, cancelled, limit)


def exhaust(
    start: SearchStart, cells: int, cancelled: Callable[[], bool] = never, limit: int | None = None
) -> list[SearchStep] | None:
    """Try every step from every position. None proves that there is no win."""
    trail: _Trail = {}
    won = any(not tops for tops, _, _ in reachable(start, cells, cancelled, limit, trail))
    return _steps(trail) if won else None


def reachable(
    start: SearchStart, cells: int, cancelled: Callable[[], bool], limit: int | None, trail: _Trail
) -> Iterator[tuple[int, int, int]]:
    """The tops, loose cards and wanted cards of every position, depth first. It fills in the empty `trail`."""
    tops, loose, wanted = settle(start.beneath, start.tops, start.loose, start.wanted)
    trail[tops] = _NOWHERE, 0
    stack = [(tops, loose, wanted)]
    while stack:
        if cancelled():
            raise Cancelled
        before, was_loose, was_wanted = stack.pop()
        yield before, was_loose, was_wanted
        if limit is not None and len(trail) > limit:
            raise LimitReached
        for taken, tops in every_step(start.beneath, before, was_loose, cells):
            if tops not in trail:  # most steps lead to a known position, and are spared the settling
                tops, loose, wanted = settle(start.beneath, tops, was_loose | taken & CARDS, was_wanted)
                if tops not in trail:
                    trail[tops] = before, taken
                    stack.append((tops, loose, wanted))


def every_step(beneath: list[int], tops: int, loose: int, cells: int) -> list[SearchStep]:
    """The steps that the cells allow. Their tops are those before any foundation move."""
    steps = []
    celled = in_cells(tops, loose)
    has_empty_column = tops.bit_count() < COLUMN_COUNT
    # These need no cell for themselves, as their parent or an empty column takes them.
    direct = (tops | loose ^ celled) << 1 | (KINGS if has_empty_column else 0)
    cards = tops & (CARDS if celled.bit_count() < cells else direct)
    while cards:
        card = cards & -cards
        cards ^= card
        rest = tops ^ card
        if card << 1 & loose:  # it has riders, which need cells too
            own_cell = 0 if card & direct else 1
            if in_cells(rest, loose).bit_count() + own_cell > cells:
                continue
        if has_empty_column and card & KINGS:
            rest |= card >> 1  # its seat
        steps.append((card, rest | beneath[card.bit_length()]))

    if tops & SEATS and not has_empty_column:
        # A king and its riders go to the cells, and another takes the column: from a cell, or directly.
        for seat, king in product(each(tops & SEATS), each((celled | tops) & KINGS)):
            rest = tops & ~(seat | king)
            if in_cells(rest, loose).bit_count() <= cells:
                uncovered = beneath[king.bit_length()] if king & tops else 0
                steps.append((tops ^ rest, rest | uncovered | king >> 1))
    return steps


def dig_for_win(
    start: SearchStart, cells: int, cancelled: Callable[[], bool] = never
) -> list[SearchStep] | None:
    """Dig straight down to cards that are of use, most promising position first. None proves nothing.

    While cells are ample it hurries: it digs only for wanted cards, and takes the first dig that keeps them
    ample. Otherwise, and when it has to come back to a position, it also takes detours.
    """
    beneath, columns = start.beneath, start.columns
    tops, loose, wanted = settle(beneath, start.tops, start.loose, start.wanted)
    trail: _Trail = {tops: (_NOWHERE, 0)}
    queue = [(0, True, tops, loose, wanted)]
    if cancelled():
        raise Cancelled
    while queue:
        cost, hurry, before, was_loose, was_wanted = heappop(queue)
        if not before:
            return _steps(trail)
        if hurry:
            # The position goes back in the queue, so that its detours are tried if hurrying fails.
            heappush(queue, (cost + _DETOUR_COST, False, before, was_loose, was_wanted))
            goals, promising = was_wanted, columns
        elif cancelled():
            raise Cancelled
        elif len(trail) > _QUICK_LIMIT:
            break
        else:
            goals, promising = _detours(columns, before, was_loose, was_wanted, cells)

        # Lift cards off a column until a goal is on top. `lifted & (lifted + perches)` is `in_cells(rest, lifted)`.
        for column in promising:
            if hurry and not column & goals:
                continue
            card = column & before
            rest, lifted = before ^ card, was_loose
            perches = rest << 1  # the cards that could ride on the other columns' tops
            if card << 1 & lifted and (lifted & (lifted + perches)).bit_count() > cells:
                continue  # no room for its riders
            while card and not card & goals:
                lifted |= card
                if card & KINGS and rest.bit_count() < COLUMN_COUNT - 1:
                    rest |= card >> 1  # the king takes an empty column
                    perches |= card
                if (lifted & (lifted + perches)).bit_count() > cells:
                    break
                card = beneath[card.bit_length()]
            else:
                tops, loose, wanted = rest | card, lifted, was_wanted
                if card & wanted or not card:
                    tops, loose, wanted = settle(beneath, tops, loose, wanted)
                if tops not in trail:
                    trail[tops] = before, lifted ^ was_loose
                    used = (loose & (loose + (tops << 1))).bit_count()  # in_cells(tops, loose)
                    fixed = ((((wanted << 1) - SPARES) & CARDS) ^ loose).bit_count()  # not_home, not loose
                    ample = cells - used >= _AMPLE_CELLS
                    cost = _CELL_COST * used + _FIXED_COST * fixed
                    heappush(queue, (cost, ample, tops, loose, wanted))
                    if ample and hurry:
                        break
    return None


def _detours(columns: list[int], tops: int, loose: int, wanted: int, cells: int) -> tuple[int, list[int]]:
    """The cards worth digging for, and the columns worth digging in.

    Besides the wanted cards, these are the parents of cards in cells and of tops with riders. While a king
    waits in a cell, any column is worth emptying.
    """
    celled = in_cells(tops, loose)
    ridden = tops & parent(loose)
    goals = wanted | parent(celled | ridden) & ~(loose | tops)
    sought = CARDS if celled & KINGS else goals
    movable = tops if celled.bit_count() < cells else tops & (child(tops | loose ^ celled) | KINGS)
    return goals, [column for column in columns if column & sought and column & movable]


def _steps(trail: _Trail) -> list[SearchStep]:
    """Follow the trail back from the win, which has no tops."""
    steps = []
    tops = 0
    while tops != _NOWHERE:
        before, taken = trail[tops]
        steps.append((taken, tops))
        tops = before
    return steps[::-1]
