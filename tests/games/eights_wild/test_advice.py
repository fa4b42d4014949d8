import random
from functools import cache

import pytest

from cardgames.games.eights_wild.advice import Purpose, hint
from cardgames.games.eights_wild.rules import RULES
from cardgames.games.eights_wild.scoring import WILD_RANK, Ending
from tests.games.eights_wild.simulated import greedy, hinted, opening, points, states


@cache
def positions():
    """From careful play and from random play, since a hint can be asked for after any move."""
    choose = random.Random(1).choice
    players = (hinted, lambda state: choose(RULES.legal_moves(state)))
    rounds = (states(opening(deal), player) for deal in range(1, 13) for player in players)
    return [state for round_ in rounds for state in round_ if not state.ending]


def holds(purpose, state, move):
    """Each purpose, checked against what the rules do."""
    after = RULES.apply(state, move)
    rank = move.card.rank
    match purpose:
        case Purpose.CLEARS:
            return after.ending is Ending.CLEARED
        case Purpose.ONLY_EIGHT_FITS:
            return all(other.card.rank == WILD_RANK for other in RULES.legal_moves(state))
        case Purpose.MATCHES:
            return after.tally.matches - state.tally.matches == state.drops[move.to.number].bonus
        case Purpose.SETS_UP_MATCH:
            follows = [
                one for one in RULES.legal_moves(after) if one.to == move.to and one.card in state.hand
            ]
            return any(RULES.apply(after, one).tally.matches > after.tally.matches for one in follows)
        case Purpose.KEEPS_BEST_DROP:
            most = max(drop.bonus for drop in state.drops)
            leaders = [drop for drop in state.drops if drop.bonus == most]
            left = {card.rank for card in after.held + after.stock} - {WILD_RANK}
            return len(leaders) == 1 and leaders[0] in after.drops and leaders[0].top.rank in left
        case Purpose.LAST_OF_RANK:
            return rank != WILD_RANK and all(card.rank != rank for card in after.held + after.stock)
        case Purpose.KEEPS_EIGHTS:
            return rank != WILD_RANK and any(card.rank == WILD_RANK for card in state.held)
    return True


def best_possible(state):
    if state.ending:
        return state.tally.untimed
    return max(best_possible(RULES.apply(state, move)) for move in RULES.legal_moves(state))


@pytest.mark.slow
def test_every_hint_is_legal_and_gives_the_first_purpose_that_is_true():
    given = set()
    for state in positions():
        move, purpose = hint(state)
        assert purpose is next(each for each in Purpose if holds(each, state, move))
        given.add(purpose)
    assert given == set(Purpose)


def test_the_order_of_the_stock_makes_no_difference():
    sample = random.Random(2).sample
    for state in positions()[::3]:
        shuffled = state._replace(stock=tuple(sample(state.stock, len(state.stock))), decks=())
        assert hint(shuffled) == hint(state)


@pytest.mark.slow
def test_once_the_stock_is_empty_the_hints_are_the_best_line():
    endings = [state for state in positions() if not state.stock and len(state.held) == 5]
    assert len(endings) >= 10
    for state in endings:
        assert points(state, hinted) == best_possible(state)


def test_there_is_no_hint_after_the_round():
    *_, end = states(opening(1), greedy)
    assert hint(end) is None


@pytest.mark.slow
def test_following_hints_beats_simulated_greedy_play():
    starts = [opening(deal) for deal in range(1, 41)]
    assert sum(points(start, hinted) - points(start, greedy) for start in starts) > 0
