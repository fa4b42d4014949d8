"""Looks for a short win: a beam search, one play at a time. It may fail, or miss the shortest."""

from collections.abc import Callable
from heapq import nsmallest

from cardgames.games.eight_off.bits import CARD, Layout, each, not_home
from cardgames.games.eight_off.plans import Model, Plan, Play, Position
from cardgames.games.eight_off.search import Cancelled

_WORK = 18_000  # positions to try, shared evenly among the plays of the plan


def shorter_plan(layout: Layout, cells: int, than: int, cancelled: Callable[[], bool]) -> Plan | None:
    """A winning plan of fewer plays, if the beam finds one."""
    model = Model(layout, cells)
    over_any, over_own_suit = _covering_lower_cards(layout)

    def distance(position: Position) -> int:
        fixed = not_home(position.wanted) ^ position.loose
        in_the_way = (fixed & over_any).bit_count() + (fixed & over_own_suit).bit_count()
        return fixed.bit_count() + in_the_way + position.celled.bit_count()

    trail: dict[Position, tuple[Position, Play] | None] = {model.start: None}
    beam = [model.start]
    for _ in range(than - 1):
        reached = []
        for position in beam:
            if cancelled():
                raise Cancelled
            for play in model.candidates(position):
                after = model.after(position, play)
                if after is None or after in trail:
                    continue
                trail[after] = position, play
                if after.won:
                    return _plan_to(after, trail)
                reached.append(after)
        beam = nsmallest(_WORK // than, reached, key=distance)
    return None


def _covering_lower_cards(layout: Layout) -> tuple[int, int]:
    """Fixed cards over a lower card, which may have to move; and over one of their suit, which must."""
    over_any = over_own_suit = 0
    for column in layout.columns:
        for bit in each(column):
            card, under = CARD[bit], bit
            while under := layout.beneath[under.bit_length()]:
                if CARD[under].rank < card.rank:
                    over_any |= bit
                    if CARD[under].suit == card.suit:
                        over_own_suit |= bit
    return over_any, over_own_suit


def _plan_to(position: Position, trail: dict[Position, tuple[Position, Play] | None]) -> Plan:
    plan = []
    while link := trail[position]:
        position, play = link
        plan.append(play)
    return plan[::-1]
