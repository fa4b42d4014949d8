"""The marks in a shared result. They show how a game went, by shape as well as colour, but give away no card."""

from itertools import groupby, pairwise

from cardgames.core.playthrough import Playthrough
from cardgames.games.eights_wild.scoring import Ending
from cardgames.games.eights_wild.state import State

_SQUARES, _PLAYS_IN_A_SQUARE = 4, 13
_MANY_MATCHES = 5
_MANY, _SOME, _NONE, _NOT_REACHED, _EIGHT = "🟩", "🔶", "⚪", "❌", "🎱"


def share_squares(playthrough: Playthrough[State]) -> str:
    """For each round, a mark for the matches in each quarter, and a ball for each 8 held."""
    rounds = groupby((step.state for step in playthrough.line), lambda state: state.round_number)
    return " ".join(_round(list(states)) for _, states in rounds)


def _round(states: list[State]) -> str:
    matched = [after.tally.matches > before.tally.matches for before, after in pairwise(states)]
    counts = (sum(matched[at : at + _PLAYS_IN_A_SQUARE]) for at in range(0, len(matched), _PLAYS_IN_A_SQUARE))
    squares = "".join(_MANY if count >= _MANY_MATCHES else _SOME if count else _NONE for count in counts)
    held = len(states[-1].held) if states[-1].ending is Ending.CLEARED else 0
    return squares.ljust(_SQUARES, _NOT_REACHED) + _EIGHT * held
