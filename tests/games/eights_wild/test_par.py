import random
from functools import cache

import pytest

from cardgames.core.cards import DECK, format_cards
from cardgames.games.eights_wild.par import par
from cardgames.games.eights_wild.rules import RULES
from cardgames.games.eights_wild.scoring import WILD_RANK, Ending
from tests.games.eights_wild.simulated import greedy, hinted, opening, points

NARROW = 40  # keeps the tests quick


def short_round(seed):
    """Few enough cards to try every line, from few enough ranks to match."""
    cards = tuple(random.Random(seed).sample([card for card in DECK if 5 <= card.rank <= 9], 6))
    return opening(1)._replace(hand=cards[:5], stock=cards[5:])


@cache
def best_possible(state):
    """Every line through the rules. Buried cards and the order of the drops cannot matter."""
    if state.ending:
        return state.tally.untimed
    afters = (RULES.apply(state, move) for move in RULES.legal_moves(state))
    return max(best_possible(after._replace(drops=tops_only(after.drops))) for after in afters)


def tops_only(drops):
    return tuple(sorted(drop._replace(cards=drop.cards[-1:]) for drop in drops))


@pytest.mark.parametrize("deal", range(1, 7))
def test_the_line_earns_par_and_beats_the_simulated_players(deal):
    start = opening(deal)
    found = par(start, width=NARROW)
    end = RULES.apply_all(start, found.moves)
    assert end.ending is not None
    assert end.tally.untimed == found.points > max(points(start, greedy), points(start, hinted))
    assert not found.proven


@pytest.mark.parametrize("deal", [5, 14, 17])
def test_a_line_may_go_through_an_exchange(deal):
    start = opening(deal)
    end = RULES.apply_all(start, par(start, width=NARROW).moves)
    assert end.tally.exchanges > 0
    assert end.ending is Ending.CLEARED


@pytest.mark.parametrize("seed", range(4))
def test_a_short_round_gets_the_best_of_all_lines(seed):
    start = short_round(seed)
    assert par(start).points == best_possible(start)


def test_the_same_cards_give_the_same_par_in_any_round_timed_or_not():
    first, second, third = RULES.deal(7).splitlines()
    practice = RULES.start("\n".join([second, first, third]), practice=True)
    timed = RULES.start(RULES.deal(7))
    second_round = RULES.next_round(RULES.advance(timed, timed.deadline))
    assert par(second_round, width=NARROW) == par(practice, width=NARROW)


def test_a_round_that_pays_all_there_is_to_pay_is_proven():
    eights_last = format_cards(sorted(DECK, key=lambda card: card.rank == WILD_RANK))
    start = RULES.start("\n".join([eights_last] * 3), practice=True)
    found = par(start, width=NARROW)
    assert (found.points, found.proven) == (4_800 + 333_000 + 10_000 + 110_000, True)
    assert RULES.apply_all(start, found.moves).ending is Ending.CLEARED


def test_a_search_stops_as_soon_as_it_is_cancelled():
    answers = iter([False, False, True])
    assert par(opening(1), cancelled=lambda: next(answers)) is None
