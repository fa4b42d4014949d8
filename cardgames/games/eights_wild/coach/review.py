"""Looking back over a round: how much of the difference from par was choice, and how much the draw."""

from collections.abc import Callable
from typing import NamedTuple

from cardgames.core.moves import IllegalMove, Move
from cardgames.games.eights_wild.coach.reasons import Reason, explain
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


class _Choice(NamedTuple):
    """A decision that has been weighed. Only those that are shown get explained."""

    number: int
    state: State
    played: Move
    better: Move
    cost: int


class Review(NamedTuple):
    """Splits a round's difference from par: `points - par.points == choice + luck + unplayed`."""

    par: Par
    points: int  # speed and time aside
    choice: int  # minus the cost of every decision
    luck: int  # the rest: the player's draws against par's
    unplayed: int  # minus the points still to be expected when the moves stop
    decisions: tuple[Decision, ...]  # the few that cost most, the worst first


def review(
    start: State, moves: tuple[Move, ...], cancelled: Callable[[], bool] = lambda: False
) -> Review | None:
    """Review the moves played from a round's opening state. None if cancelled."""
    round_par = par(start, cancelled)
    if round_par is None:
        return None
    player, state = SimulatedPlayer(start.scoring), start._replace(timed=False)
    choices = []
    for index, move in enumerate(moves):
        if cancelled():
            return None
        before, state = state, RULES.apply(state, move)
        if len(visible(before).choices()) > 1:
            choices.append(_weighed(player, before, move, index))

    points, cost = state.tally.untimed, sum(each.cost for each in choices)
    position = visible(state)
    unplayed = 0 if state.ending else -player.worth(position, player.choose(position))
    luck = points - round_par.points + cost - unplayed
    costly = sorted((each for each in choices if each.cost >= NOISE), key=lambda each: -each.cost)
    decisions = tuple(_explained(player, each) for each in costly[:COSTLIEST])
    return Review(round_par, points, -cost, luck, unplayed, decisions)


def weigh(state: State, move: Move, cancelled: Callable[[], bool] = lambda: False) -> Decision | None:
    """What a move costs and why, or None if it is as good as the best for all that we can tell.

    It takes `cancelled` as the search process requires, but is too quick to poll it.
    """
    if refusal := RULES.refusal(state, move):
        raise IllegalMove(move, refusal)
    player = SimulatedPlayer(state.scoring)
    choice = _weighed(player, state, move, index=0)
    return _explained(player, choice) if choice.cost >= NOISE else None


def _weighed(player: SimulatedPlayer, state: State, move: Move, index: int) -> _Choice:
    better, cost = player.gap(visible(state), as_play(move))
    return _Choice(index, state, move, as_move(better), cost)


def _explained(player: SimulatedPlayer, choice: _Choice) -> Decision:
    reason = explain(player, choice.state, choice.better, choice.played)
    return Decision(choice.number, choice.played, choice.better, choice.cost, reason)
