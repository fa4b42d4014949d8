"""What to play instead of a mistake.

A position often has several shortest wins. The best to advise is one that begins by putting the cause right: if
the mistake took away a king that its queen was to go on, then one that begins with that queen.
"""

from collections.abc import Callable
from typing import NamedTuple

from cardgames.core.moves import Move
from cardgames.games.eight_off.coach.causes import Cause, Judgement, Kind, judge
from cardgames.games.eight_off.coach.known_lines import KnownLines, best_line
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver.par import length_of
from cardgames.games.eight_off.solver.verdict import Verdict
from cardgames.games.eight_off.solver.win_search import never
from cardgames.games.eight_off.state import COLUMN, State


class Advised(NamedTuple):
    judgement: Judgement
    line: tuple[Move, ...]  # a win that is no longer than `judgement.better`


def advise(
    state: State, move: Move, known: KnownLines, limit: int, cancelled: Callable[[], bool] = never
) -> Advised | None:
    """None where `judge` has nothing to say."""
    judgement = judge(state, move, known, limit, cancelled)
    return judgement and Advised(judgement, line_to_advise(state, judgement, limit, cancelled))


def line_to_advise(
    state: State, judgement: Judgement, limit: int, cancelled: Callable[[], bool] = never
) -> tuple[Move, ...]:
    remedy = _remedy(state, judgement.cause) if judgement.cause else None
    if remedy and remedy != judgement.better[0]:
        rest = best_line(RULES.apply(state, remedy), (), limit, cancelled)
        if rest.verdict is Verdict.WINNABLE and length_of(rest.moves) < length_of(judgement.better):
            return (remedy, *rest.moves)
    return judgement.better


def _remedy(state: State, cause: Cause) -> Move | None:
    """The move to a column that the cause speaks of, if it can be made now."""
    card = {
        Kind.MISSED_BUILD: cause.card,
        Kind.PLACE_NEEDED: cause.other,
        Kind.COLUMN_NEEDED: cause.other,
    }.get(cause.kind)
    return (
        next((move for move in RULES.moves_of(state, card) if move.to.kind == COLUMN), None) if card else None
    )
