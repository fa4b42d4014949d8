"""Simulated players of timed rounds who try plays that do not fit: on purpose, or by a slip.

`python -m tests.games.eights_wild.blind` prints the figures that docs/eights-wild.md gives.
"""

import random
from itertools import cycle, product
from statistics import mean

from cardgames.core.moves import Move
from cardgames.games.eights_wild.rules import RULES
from cardgames.games.eights_wild.scoring import Ending
from cardgames.games.eights_wild.state import DROPS, SLOTS
from tests.games.eights_wild.simulated import greedy


def timed_round(deal, **numbers):
    start = RULES.start(RULES.deal(deal))
    return start._replace(scoring=start.scoring._replace(**numbers))


def tried(state, move, after=100):
    """The state after a try that comes so many milliseconds after any rest is over."""
    state = RULES.advance(state, state.now + state.rest_left + after)
    return RULES.after_refusal(state, move) if RULES.refusal(state, move) else RULES.apply(state, move)


def rolled(state, seed):
    """Rolls over the keys, 1 J K L 2 J K L and so on, also when the card has already gone."""
    slots = cycle(SLOTS)
    while not state.ending:
        card = state.hand[next(slots).number]
        for drop in DROPS if card else ():
            state = tried(state, Move(card, drop))
    return state


def guessed(state, seed):
    """Tries any card on any drop."""
    dice = random.Random(seed)
    while not state.ending:
        state = tried(state, Move(dice.choice(state.held), dice.choice(DROPS)))
    return state


def swept(state, seed):
    """Presses the card's key anew for each try, 1 J 1 K 1 L 2 J and so on, which wastes none."""
    pairs = cycle(product(SLOTS, DROPS))
    while not state.ending:
        slot, drop = next(pairs)
        if card := state.hand[slot.number]:
            state = tried(state, Move(card, drop))
    return state


def rest_of_slips(state, chance, seed):
    """The milliseconds that a greedy player rests in a round, if this share of their tries are slips."""
    dice = random.Random(seed)
    while not state.ending:
        wrong = [move for move in map(Move._make, product(state.held, DROPS)) if move not in _legal(state)]
        state = tried(state, dice.choice(wrong) if wrong and dice.random() < chance else _meant(state), 1_200)
    return sum(range(state.rests + 1)) * state.scoring.rest_step_ms


def _legal(state):
    return RULES.legal_moves(state._replace(rest_ends=0))


def _meant(state):
    return greedy(state._replace(rest_ends=0))


if __name__ == "__main__":
    deals = range(1, 501)
    for player, step in product((rolled, guessed, swept), (0, 500)):
        ends = [player(timed_round(deal, rest_step_ms=step), deal) for deal in deals]
        cleared, points = sum(end.ending is Ending.CLEARED for end in ends), mean(end.score for end in ends)
        print(
            f"{player.__name__}, rests of {step} ms: {cleared} of {len(deals)} cleared, {points:,.0f} points"
        )
    for one_in in (10, 5):
        rest = mean(rest_of_slips(timed_round(deal), 1 / one_in, deal) for deal in deals)
        print(f"one slip in {one_in} tries: {rest / 1000:.2f} s of rest a round")
