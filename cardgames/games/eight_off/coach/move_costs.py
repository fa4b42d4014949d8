"""Looking back over a game: what each move cost.

If a position needs 10 more moves, a best move leaves 9. One that leaves 11 has cost 2.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from cardgames.core.moves import Move
from cardgames.core.playthrough import Moment
from cardgames.core.record import Act
from cardgames.games.eight_off.coach.known_lines import QUICK_LIMIT, KnownLines, MovesNeeded, best_line
from cardgames.games.eight_off.solver.par import PAR_LIMIT, BestLine, length_of
from cardgames.games.eight_off.solver.verdict import Verdict
from cardgames.games.eight_off.solver.winnable import decide
from cardgames.games.eight_off.state import State

# The first limit is low, so that every move has a figure before any one search takes long.
_LIMITS = (QUICK_LIMIT // 4, 100_000, PAR_LIMIT)


class Cost(NamedTuple):
    """What a move wasted."""

    moves: float
    """How many more the game needs than after the best move: 0 for a best one, and infinity for one that loses."""
    proven: bool


def cost_of(move: Move, before: MovesNeeded | None, after: MovesNeeded | None) -> Cost | None:
    """None until both positions are known, and in a game that was lost already."""
    if before is None or after is None or before.moves is None or after.verdict is Verdict.UNKNOWN:
        return None
    if after.moves is None:
        return Cost(inf, proven=True)
    return Cost(max(0, length_of([move]) + after.moves - before.moves), before.proven and after.proven)


def costs(moments: Sequence[Moment[State]], needed: Sequence[MovesNeeded | None]) -> dict[int, Cost]:
    """The cost of each move that can be judged, by the index of the moment at which it was about to be made."""
    judged = {}
    for at, (moment, pair) in enumerate(zip(moments[1:], pairwise(needed), strict=True)):
        is_move = moment.entry is not None and moment.entry.act in (Act.MOVE, Act.SEND_HOME, Act.REDO)
        # A restart that is redone has no move.
        if is_move and moment.step.moves and (cost := cost_of(moment.step.moves[0], *pair)):
            judged[at] = cost
    return judged


def mistakes(moments: Sequence[Moment[State]], judged: dict[int, Cost]) -> list[int]:
    """The moments of the moves that are proven to cost something, in order. A repeated move counts once."""
    firsts: dict[tuple[State, Move], int] = {}
    for at, cost in judged.items():
        if cost.moves and cost.proven:
            firsts.setdefault((moments[at].step.state, moments[at + 1].step.moves[0]), at)
    return list(firsts.values())


def examine(
    known: KnownLines, states: Sequence[State], cancelled: Callable[[], bool]
) -> Iterator[tuple[State, BestLine] | None]:
    """Search the positions that are not yet proven, in rounds with rising limits, and then yield None.

    `known` learns each answer.
    """
    for limit in _LIMITS:
        for state in states:
            needed = known.needed(state)
            if needed is None or (needed.verdict is Verdict.WINNABLE and not needed.proven):
                line = best_line(state, known.moves(state), limit, cancelled)
                known.learn(state, line)
                yield state, line
    yield None


def steps_back_to_winnable(line: Sequence[State], cancelled: Callable[[], bool]) -> int | None:
    """How many undos reach the last winnable position, if there ever was one."""
    for count, earlier in enumerate(reversed(line)):
        if decide(earlier, earlier.cell_count, cancelled) is Verdict.WINNABLE:
            return count
    return None
