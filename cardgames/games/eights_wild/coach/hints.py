"""The practice hint: the simulated player's move, with a reason. It spends an 8 only where that is plainly best."""

from collections.abc import Callable
from typing import NamedTuple

from cardgames.core.moves import Move
from cardgames.games.eights_wild.coach.reasons import Reason, explain
from cardgames.games.eights_wild.coach.review import NOISE
from cardgames.games.eights_wild.player.position import EIGHTS, Play, Position, as_move, holds, visible
from cardgames.games.eights_wild.player.search import SimulatedPlayer
from cardgames.games.eights_wild.state import State

_WORTH_TELLING = 300  # in points; between closer plays a reason would be guesswork
_KEEPERS_WEIGHED = 3


class Hint(NamedTuple):
    """The reason sets the move against the best that is plainly worse. If none is, there is no reason.

    A move that spends an 8 by choice is set against the best that keeps it.
    """

    move: Move
    reason: Reason | None


def hint(state: State, cancelled: Callable[[], bool] = lambda: False) -> Hint | None:
    """None once the round is over. It takes no notice of the clock, and is too quick to poll `cancelled`."""
    if state.ending:
        return None
    position, player = visible(state), SimulatedPlayer(state.scoring)
    best = player.choose(position)
    if holds(EIGHTS, best[0]) and (keeper := _best_keeper(player, position)):
        margin = NOISE if position.unseen else 1  # with the stock empty, the worths are exact
        if player.worth(position, best) - player.worth(position, keeper) >= margin:
            return Hint(as_move(best), explain(player, state, as_move(best), as_move(keeper)))
        best = keeper
    move = as_move(best)
    for rival in player.ranked(position):
        if rival != best and player.worth(position, best) - player.worth(position, rival) >= _WORTH_TELLING:
            return Hint(move, explain(player, state, move, as_move(rival)))
    return Hint(move, None)


def _best_keeper(player: SimulatedPlayer, position: Position) -> Play | None:
    """The best play that spends no 8, if there is any."""
    keepers = [play for play in player.ranked(position) if not holds(EIGHTS, play[0])]
    return max(keepers[:_KEEPERS_WEIGHED], key=lambda play: player.worth(position, play), default=None)
