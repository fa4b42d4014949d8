"""Whether a position can be won, and how. docs/solver.md describes the method."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from cardgames.core.moves import Move
from cardgames.games.eight_off.bits import layout_of
from cardgames.games.eight_off.plans import Model, plan_of, spell
from cardgames.games.eight_off.search import Cancelled, LimitReached, never, search
from cardgames.games.eight_off.shorten import shorten
from cardgames.games.eight_off.state import CELL_COUNT, State

__all__ = ["Cancelled", "Solution", "Verdict", "best_line", "decide", "never", "solve"]


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()


def decide(state: State, cells: int = CELL_COUNT, cancelled: Callable[[], bool] = never) -> Verdict:
    try:
        return Verdict.LOST if search(layout_of(state), cells, cancelled) is None else Verdict.WINNABLE
    except LimitReached:
        return Verdict.UNKNOWN


def solve(state: State, cells: int = CELL_COUNT, cancelled: Callable[[], bool] = never) -> Solution:
    layout = layout_of(state)
    try:
        steps = search(layout, cells, cancelled)
    except LimitReached:
        return Solution(Verdict.UNKNOWN)
    if steps is None:
        return Solution(Verdict.LOST)
    model = Model(layout, cells)
    return Solution(Verdict.WINNABLE, spell(state, shorten(model, plan_of(model, steps), cancelled)))


def best_line(state: State, cancelled: Callable[[], bool] = never) -> Solution:
    return solve(state, CELL_COUNT, cancelled)
