"""Every reason is checked against the rules, without the sets of bits that found it."""

from functools import cache

import pytest

from cardgames.core.moves import parse_move
from cardgames.games.eights_wild.coach.reasons import Reason, Why, reason_against, reason_for
from cardgames.games.eights_wild.player.position import as_play, visible
from cardgames.games.eights_wild.rules import RULES, fits, is_rank_match, only_eights_fit
from cardgames.games.eights_wild.scoring import WILD_RANK, Ending
from tests.games.eights_wild.simulated import at_random, greedy, opening, turns
from tests.games.stacked import wild_position

HINTS_ONLY = {Why.ONLY_EIGHT_FITS, Why.ONLY_CARD_FITS}


@cache
def positions():
    rounds = (turns(opening(deal), player) for deal in range(1, 4) for player in (greedy, at_random(deal)))
    return [state for round_ in rounds for state, _ in round_]


class After:
    """A move, and the table before the draw."""

    def __init__(self, state, move):
        self.state = RULES.apply(state, move)
        self.card, self.drops = move.card, self.state.drops
        self.paid = self.state.tally.matches - state.tally.matches
        self.hand = [card for card in state.held if card != move.card]
        self.unplayed = [card for card in (*self.hand, *state.stock) if card.rank != WILD_RANK]
        self.misfits = [
            card for card in self.unplayed if not any(fits(card, drop.top) for drop in self.drops)
        ]
        self.ways_out = [card for card in self.hand if card in self.unplayed and card not in self.misfits]
        self.free_drop = any(drop.top is None or drop.top.rank == WILD_RANK for drop in self.drops)

    def matching(self, cards, points):
        tops = [drop.top for drop in self.drops if drop.bonus >= points]
        return [card for card in cards if any(is_rank_match(card, top) for top in tops)]

    def offers(self, rank, points):
        return any(drop.top and (drop.top.rank, drop.bonus) == (rank, points) for drop in self.drops)

    def of_its_rank(self):
        return sum(card.rank == self.card.rank for card in self.unplayed)


def can_clear(state):
    afters = (RULES.apply(state, move) for move in RULES.legal_moves(state))
    return state.ending is Ending.CLEARED or any(map(can_clear, afters))


def holds(reason, state, ours, rival):
    kind, suit, rank, points = reason
    match kind:
        case Why.CLEARS:
            return not state.stock and can_clear(ours.state) and not can_clear(rival.state)
        case Why.KEEPS_EIGHT:
            return rival.card.rank == WILD_RANK != ours.card.rank
        case Why.MATCHES:
            return ours.card.rank == rank and ours.paid == points > rival.paid
        case Why.KEEPS_WAY_OUT:
            keeps_eights = ours.card.rank != WILD_RANK and any(card.rank == WILD_RANK for card in ours.hand)
            return keeps_eights and (rank, suit) in ours.ways_out and not rival.ways_out
        case Why.LEAVES_MATCH:
            held = rank != WILD_RANK and any(card.rank == rank for card in ours.hand)
            lacked = rival.paid < points and not rival.matching(rival.hand, points)
            return held and ours.offers(rank, points) and lacked
        case Why.KEEPS_FREE_DROP:
            return ours.free_drop and ours.unplayed and not rival.free_drop
        case Why.KEEPS_SUIT_OPEN:
            on_top = any(drop.top and drop.top.suit == suit for drop in ours.drops)
            shut = any(card.suit == suit and card in ours.unplayed for card in rival.misfits)
            return on_top and shut and len(ours.misfits) < len(rival.misfits)
        case Why.AWAITS_MATCH:
            richest = ours.offers(rank, points) and points == max(drop.bonus for drop in ours.drops)
            coming = rank != WILD_RANK and any(card.rank == rank for card in state.stock)
            more = len(ours.matching(ours.unplayed, points)) > len(rival.matching(rival.unplayed, points))
            return richest and coming and more and rival.paid < points
        case Why.KEEPS_MATCHABLE:
            kept = rival.card in ours.hand and rival.card.rank == rank
            return kept and not rival.paid and rival.of_its_rank() > ours.of_its_rank()
    return reason == Reason(Why.JUDGEMENT)


@pytest.mark.slow
def test_a_reason_for_one_move_over_another_is_true_of_it_and_not_of_the_other():
    given = set()
    for state in positions():
        position, afters = visible(state), {move: After(state, move) for move in RULES.legal_moves(state)}
        for better, ours in afters.items():
            for played, rival in afters.items():
                reason = reason_against(position, as_play(played), as_play(better), state.scoring)
                assert holds(reason, state, ours, rival), (state, better, played, reason)
                given.add(reason.kind)
    assert given == set(Why) - HINTS_ONLY


@pytest.mark.slow
def test_a_reason_for_a_hint_is_true_whichever_move_is_hinted():
    given = set()
    for state in positions():
        position, afters = visible(state), {move: After(state, move) for move in RULES.legal_moves(state)}
        for move, ours in afters.items():
            reason = reason_for(position, as_play(move), state.scoring)
            if reason.kind is Why.ONLY_EIGHT_FITS:
                assert only_eights_fit(state)
            elif reason.kind is Why.ONLY_CARD_FITS:
                assert {other.card for other in afters if other.card.rank != WILD_RANK} == {move.card}
            else:
                assert any(holds(reason, state, ours, rival) for rival in afters.values()), (
                    state,
                    move,
                    reason,
                )
            given.add(reason.kind)
    assert given == set(Why) - {Why.KEEPS_EIGHT}


@pytest.mark.parametrize(
    ("hand", "played", "better", "reason"),
    [
        ("8C 5H 2C 3C 4C", "8C>drop1", "5H>drop1", Reason(Why.KEEPS_EIGHT)),
        ("8C 5H 2C 3C 4C", "5H>drop2", "5H>drop1", Reason(Why.MATCHES, rank=5, points=500)),
        ("8C 8D 7S 7C 6H", "6H>drop2", "7S>drop1", Reason(Why.LEAVES_MATCH, rank=7, points=500)),
        ("8C 8D 8H 7H 6H", "7H>drop2", "6H>drop2", Reason(Why.JUDGEMENT)),
    ],
)
def test_the_weightiest_reason_is_given(hand, played, better, reason):
    state = wild_position(hand, stock="2H 3H 4D", tops="5S 9H KD")
    plays = (as_play(parse_move(move)) for move in (played, better))
    assert reason_against(visible(state), *plays, state.scoring) == reason
