"""The practice hint: the simulated player's move, with a reason."""

from collections.abc import Callable
from typing import NamedTuple

from cardgames.core.moves import Move
from cardgames.games.eights_wild.coach.reasons import Reason, explain
from cardgames.games.eights_wild.player.position import as_move, visible
from cardgames.games.eights_wild.player.search import SimulatedPlayer
from cardgames.games.eights_wild.state import State

_WORTH_TELLING = 300  # in points; between closer plays a reason would be guesswork


class Hint(NamedTuple):
    """The reason sets the move against the best that is plainly worse. If none is, there is no reason."""

    move: Move
    reason: Reason | None


def hint(state: State, cancelled: Callable[[], bool] = lambda: False) -> Hint | None:
    """None once the round is over. It takes no notice of the clock, and is too quick to poll `cancelled`."""
    if state.ending:
        return None
    position, player = visible(state), SimulatedPlayer(state.scoring)
    best = player.choose(position)
    move = as_move(best)
    for rival in player.ranked(position):
        if rival != best and player.worth(position, best) - player.worth(position, rival) >= _WORTH_TELLING:
            return Hint(move, explain(player, state, move, as_move(rival)))
    return Hint(move, None)
