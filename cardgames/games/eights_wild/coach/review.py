"""Looking back over a round: how much of the difference from par was choice, and how much the draw."""

from collections.abc import Callable
from typing import NamedTuple

from cardgames.core.moves import IllegalMove, Move
from cardgames.games.eights_wild.coach.reasons import Reason, reason_against
from cardgames.games.eights_wild.player.par import Par, par
from cardgames.games.eights_wild.player.position import as_move, as_play, visible
from cardgames.games.eights_wild.player.search import SimulatedPlayer
from cardgames.games.eights_wild.rules import RULES
from cardgames.games.eights_wild.state import State

NOISE = 1_000  # a smaller cost may be the evaluator's error, and not the player's
COSTLIEST = 5  # how many decisions a review lists


class Decision(NamedTuple):
    """A move that the player made, beside the one that the simulated player would have made."""

    index: int  # type: ignore[assignment]  # into the moves; it hides tuple.index
    played: Move
    better: Move
    cost: int  # in expected points
    reason: Reason


class Review(NamedTuple):
    """Splits a round's difference from par: `points - par.points == choice + luck + unplayed`."""

    par: Par
    points: int  # speed and time aside
    choice: int  # minus the cost of every decision
    luck: int  # the rest: the player's draws against par's
    unplayed: int  # minus the points still to be expected when the moves stop
    decisions: tuple[Decision, ...]  # the few that cost most, the worst first
    costs: tuple[int, ...] = ()  # of each move at which there was a choice
    cut_short: bool = False  # the moves stop before the round is cleared or stuck


def review(
    start: State, moves: tuple[Move, ...], cancelled: Callable[[], bool] = lambda: False
) -> Review | None:
    """Review the moves played from a round's opening state. None if cancelled."""
    round_par = par(start, cancelled)
    if round_par is None:
        return None
    player, state = SimulatedPlayer(start.scoring), start._replace(timed=False)
    decisions = []
    for index, move in enumerate(moves):
        if cancelled():
            return None
        before, state = state, RULES.apply(state, move)
        if len(visible(before).choices()) > 1:
            decisions.append(_decision(player, before, move, index))

    points, costs = state.tally.untimed, tuple(decision.cost for decision in decisions)
    position = visible(state)
    unplayed = 0 if state.ending else -player.worth(position, player.choose(position))
    luck = points - round_par.points + sum(costs) - unplayed
    costly = sorted((each for each in decisions if each.cost >= NOISE), key=lambda each: -each.cost)
    return Review(
        round_par, points, -sum(costs), luck, unplayed, tuple(costly[:COSTLIEST]), costs, not state.ending
    )


def weigh(state: State, move: Move) -> Decision | None:
    """What a move costs, or None if it is as good as the best for all that we can tell."""
    if refusal := RULES.refusal(state, move):
        raise IllegalMove(move, refusal)
    decision = _decision(SimulatedPlayer(state.scoring), state, move, index=0)
    return decision if decision.cost >= NOISE else None


def _decision(player: SimulatedPlayer, state: State, move: Move, index: int) -> Decision:
    position, played = visible(state), as_play(move)
    better, cost = player.gap(position, played)
    return Decision(
        index, move, as_move(better), cost, reason_against(position, played, better, state.scoring)
    )
