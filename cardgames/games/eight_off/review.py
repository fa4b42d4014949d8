"""Looking back over a game: where the win was thrown away, and how short it could have been."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

from cardgames.core.moves import Move
from cardgames.core.playthrough import Moment, Playthrough, moments
from cardgames.core.record import Act, Record
from cardgames.games.eight_off.game import EIGHT_OFF
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.shortest import best_line
from cardgames.games.eight_off.solver import Verdict, decide, solve
from cardgames.games.eight_off.state import HOME, State


class Mistake(NamedTuple):
    played: Move
    better: Move


class Review(NamedTuple):
    verdicts: list[Verdict]  # one for each moment
    mistakes: dict[int, Mistake]  # by the moment at which the player was about to make it
    moves: int  # the player's last line; like `best`, without foundation moves
    best: int | None


def review(record: Record, cancelled: Callable[[], bool]) -> Review:
    timeline = list(moments(EIGHT_OFF, record))
    known = {
        state: decide(state, cancelled=cancelled) for state in {moment.step.state for moment in timeline}
    }
    mistakes = {}
    for at, (before, after) in enumerate(pairwise(timeline)):
        thrown = known[before.step.state] is Verdict.WINNABLE and known[after.step.state] is Verdict.LOST
        if thrown and _is_move(after):
            better = solve(before.step.state, cancelled=cancelled).moves[0]
            mistakes[at] = Mistake(after.step.moves[0], better)

    last = timeline[-1].step
    moves = _effort(move for step in Playthrough(EIGHT_OFF, record).line for move in step.moves)
    found = best_line(timeline[0].step.state, cancelled=cancelled)
    lengths = [_effort(found.moves)] if found.verdict is Verdict.WINNABLE else []
    if RULES.is_over(last.state):
        lengths.append(moves)  # the player's own line is one that was found
    return Review(
        [known[moment.step.state] for moment in timeline], mistakes, moves, min(lengths, default=None)
    )


def steps_back_to_winnable(line: list[State], cancelled: Callable[[], bool]) -> int | None:
    """How many undos reach the last winnable position, if there ever was one."""
    for count, earlier in enumerate(reversed(line)):
        if decide(earlier, cancelled=cancelled) is Verdict.WINNABLE:
            return count
    return None


def _is_move(moment: Moment[State]) -> bool:
    return moment.entry is not None and moment.entry.act in (Act.MOVE, Act.REDO)


def _effort(moves: Iterable[Move]) -> int:
    return sum(move.to.kind != HOME for move in moves)
