"""Finds the worst decisions of a finished game of 8s Wild, for training to bring back."""

from collections.abc import Callable
from itertools import pairwise

from cardgames.core.cards import format_cards
from cardgames.core.moves import Move, parse_move
from cardgames.core.playthrough import Playthrough
from cardgames.core.record import Record, UnreadableRecord
from cardgames.games.eights_wild.coach.review import weigh
from cardgames.games.eights_wild.game import EIGHTS_WILD
from cardgames.games.eights_wild.rules import RULES
from cardgames.games.eights_wild.scoring import REGULAR_ROUNDS
from cardgames.games.eights_wild.state import State
from cardgames.storage.training.mistakes import HEAVIEST, Found

LEAST_COST = 5_000  # points; a mistake weighs one for each time that it cost so much


def find_mistakes(record: Record, cancelled: Callable[[], bool] = lambda: False) -> list[Found]:
    try:
        line = Playthrough(EIGHTS_WILD, record).line
    except UnreadableRecord:
        return []
    found: list[Found] = []
    played: list[Move] = []  # in this round
    for number, (before, after) in enumerate(pairwise(line), start=1):
        if cancelled():
            break
        if not after.moves:
            played = []
            continue
        state, move = before.state, after.moves[0]
        decision = weigh(state, move)
        if decision and decision.cost >= LEAST_COST:
            weight = min(decision.cost // LEAST_COST, HEAVIEST)
            found.append(
                Found(number, decision.reason.kind.value, weight, _position(state, played), str(move))
            )
        played.append(move)
    return found


def state_of(position: str) -> State:
    """It is played as a first round, with no clock."""
    deck, _, moves = position.partition("\n")
    start = RULES.start("\n".join([deck] * (REGULAR_ROUNDS + 1)), practice=True)
    state = RULES.apply_all(start, map(parse_move, moves.split()))
    if state.ending:
        raise ValueError("the round is over")
    return state


def _position(state: State, played: list[Move]) -> str:
    """The round's deck on one line, and the moves so far on the next."""
    return f"{format_cards(state.decks[state.round_number - 1])}\n{' '.join(map(str, played))}"
