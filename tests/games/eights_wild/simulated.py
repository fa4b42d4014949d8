"""Simulated players of untimed 8s Wild. Each is a function from a state to a move."""

from cardgames.games.eights_wild.advice import hint
from cardgames.games.eights_wild.rules import RULES, is_rank_match
from cardgames.games.eights_wild.scoring import WILD_RANK


def greedy(state):
    """Takes the biggest bonus on offer, keeps its 8s, and otherwise covers the drop with the least."""

    def appeal(move):
        drop = state.drops[move.to.number]
        return move.card.rank != WILD_RANK, drop.bonus if is_rank_match(move.card, drop.top) else -drop.bonus

    return max(RULES.legal_moves(state), key=appeal)


def hinted(state):
    return hint(state).move


def opening(deal):
    return RULES.start(RULES.deal(deal), practice=True)


def states(state, player):
    """Each state of the round as the player plays it, the first and the last included."""
    yield state
    while not state.ending:
        state = RULES.apply(state, player(state))
        yield state


def points(state, player):
    *_, end = states(state, player)
    return end.tally.untimed
