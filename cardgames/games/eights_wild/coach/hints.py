"""The practice hint: the simulated player's move, with a reason."""

from typing import NamedTuple

from cardgames.core.moves import Move
from cardgames.games.eights_wild.coach.reasons import Reason, reason_for
from cardgames.games.eights_wild.player.position import as_move, visible
from cardgames.games.eights_wild.player.search import SimulatedPlayer
from cardgames.games.eights_wild.state import State


class Hint(NamedTuple):
    move: Move
    reason: Reason


def hint(state: State) -> Hint | None:
    """None once the round is over. It takes no notice of the clock."""
    if state.ending:
        return None
    position = visible(state)
    play = SimulatedPlayer(state.scoring).choose(position)
    return Hint(as_move(play), reason_for(position, play, state.scoring))
