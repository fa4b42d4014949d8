"""Par: what the simulated player scores on a round's cards, speed and time aside."""

from collections.abc import Callable
from typing import NamedTuple

from cardgames.core.moves import Move
from cardgames.games.eights_wild.player.position import as_move, visible
from cardgames.games.eights_wild.player.search import SimulatedPlayer
from cardgames.games.eights_wild.rules import RULES
from cardgames.games.eights_wild.state import State


class Par(NamedTuple):
    points: int
    moves: tuple[Move, ...]


def par(start: State, cancelled: Callable[[], bool] = lambda: False) -> Par | None:
    """Play a round from its opening state. None if cancelled."""
    player, state = SimulatedPlayer(start.scoring), start._replace(timed=False)
    moves = []
    while not state.ending:
        if cancelled():
            return None
        moves.append(as_move(player.choose(visible(state))))
        state = RULES.apply(state, moves[-1])
    return Par(state.tally.untimed, tuple(moves))
