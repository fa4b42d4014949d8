"""The exact search. docs/solver.md says why it misses no win."""

from collections.abc import Callable
from heapq import heappop, heappush

from cardgames.games.eight_off.bits import KINGS, SEATS, Layout, each, send_home
from cardgames.games.eight_off.state import COLUMN_COUNT

POSITION_LIMIT = 1_000_000
_POLL_EVERY = 256


class Cancelled(Exception):
    """The caller no longer wants the answer."""


class LimitReached(Exception):
    """The search met more positions than it may keep."""


def never() -> bool:
    return False


# The tops that a step takes away (a card, a seat, or both), and the tops that it ends with.
Step = tuple[int, int]


def search(
    layout: Layout, cells: int, cancelled: Callable[[], bool] = never, limit: int | None = POSITION_LIMIT
) -> list[Step] | None:
    beneath = layout.beneath
    came: dict[int, tuple[int, int]] = {}
    heap: list[tuple[int, int, int, int]] = []

    def reach(before: int, taken: int, tops: int, loose: int, wanted: int) -> None:
        tops, loose, wanted = send_home(beneath, tops, loose, wanted)
        while (waiting := loose & KINGS & ~(tops << 1)) and tops.bit_count() < COLUMN_COUNT:
            tops |= (waiting & -waiting) >> 1
        if tops not in came:
            came[tops] = before, taken
            used = (loose & (loose + (tops << 1))).bit_count()
            left = (((wanted << 1) - (SEATS >> 1)) & ~loose).bit_count()
            heappush(heap, (left + used + loose.bit_count() // 2, tops, loose, wanted))

    reach(-1, 0, layout.tops, layout.loose, layout.wanted)
    n = 0
    while heap:
        if not n % _POLL_EVERY:
            if cancelled():
                raise Cancelled
            if limit and len(came) > limit:
                raise LimitReached
        n += 1
        _, tops, loose, wanted = heappop(heap)
        if not tops:
            path = []
            while tops >= 0:
                before, taken = came[tops]
                path.append((taken, tops))
                tops = before
            return path[::-1]
        celled = loose & (loose + (tops << 1))
        welcome = (tops | loose ^ celled) << 1
        room = tops.bit_count() < COLUMN_COUNT
        for card in each(tops & ~SEATS):
            peak = (loose & (loose + ((tops ^ card) << 1))).bit_count()
            after = tops ^ card | beneath[card]
            if card & KINGS and room:
                after |= card >> 1
            elif not card & welcome:
                peak += 1
            if peak <= cells:
                reach(tops, card, after, loose | card, wanted)
        if not room:
            for seat in each(tops & SEATS):
                for king in each((celled | tops) & KINGS):
                    rest = tops & ~(seat | king)
                    if (loose & (loose + (rest << 1))).bit_count() <= cells:
                        under = beneath[king] if king & tops else 0
                        reach(tops, seat | king & tops, rest | under | king >> 1, loose | king, wanted)
    return None
