"""What the coach says of a habit is true of the table, by the rules alone, and it never disagrees with itself."""

from functools import cache

import pytest

from cardgames.core.moves import Move, parse_move
from cardgames.core.play import play_out
from cardgames.games.coach import Exercise, Outcome
from cardgames.games.eights_wild.coach.coach import Task, WildCoach
from cardgames.games.eights_wild.coach.habits import Habit
from cardgames.games.eights_wild.coach.review import review
from cardgames.games.eights_wild.rules import RULES, fits, is_rank_match
from cardgames.games.eights_wild.state import DROPS
from tests.games.eights_wild.simulated import (
    at_random,
    beginner,
    careful,
    greedy,
    moves,
    opening,
    points,
    states,
    turns,
)
from tests.games.stacked import wild_position

pytestmark = pytest.mark.slow
COACH = WildCoach()


@cache
def played():
    rounds = [
        turns(opening(1), at_random(1)),
        *(turns(opening(deal), beginner(deal)) for deal in range(2, 8)),
    ]
    return [(state, move, COACH.lapse(state, move)) for each in rounds for state, move in each]


def hinted(state):
    return COACH.find_best(state).move


def best_possible(state):
    if state.ending:
        return state.tally.untimed
    return max(best_possible(RULES.apply(state, move)) for move in RULES.legal_moves(state))


def pays(state, move):
    drop = state.drops[move.to.number]
    return drop.bonus * is_rank_match(move.card, drop.top)


def measure(state, move, habit):
    """Of the cards that were in the hand, and so not of the one that is drawn."""
    kept, drops = [card for card in state.held if card != move.card], RULES.apply(state, move).drops
    after, tops = state._replace(drops=drops), [drop.top for drop in drops]
    return {
        Habit.KEEP_EIGHTS: move.card.rank != 8,
        Habit.RICHEST_MATCH: pays(state, move),
        Habit.SET_UP: pays(state, move)
        + max((pays(after, Move(card, to)) for card in kept for to in DROPS), default=0),
        Habit.WAY_OUT: any(fits(card, top) for card in kept for top in tops if card.rank != 8),
        Habit.SUITS: len({top.suit for top in tops}) if all(top and top.rank != 8 for top in tops) else 4,
    }[habit]


def test_the_better_move_keeps_the_habit_better_and_passes_over_no_richer_match_that_it_speaks_of():
    lapses = [each for each in played() if each[2]]
    assert {lapse.habit for *_, lapse in lapses} == set(Habit)
    for state, move, lapse in lapses:
        better = lapse.better.move
        assert measure(state, better, lapse.habit) > measure(state, move, lapse.habit)
        assert lapse.better.placing == (better.card, state.drops[better.to.number].top, pays(state, better))
        if lapse.habit in (Habit.RICHEST_MATCH, Habit.SET_UP, Habit.SUITS):
            assert pays(state, better) == max(pays(state, each) for each in RULES.legal_moves(state))
        if lapse.habit is Habit.KEEP_EIGHTS:
            assert better == hinted(state)
        if lapse.habit is Habit.WAY_OUT and pays(state, better) < pays(state, move):
            others = [each for each in RULES.legal_moves(state) if each.card != move.card]
            assert {each.to for each in others if each.card.rank != 8} == {move.to} != {better.to}


def test_a_move_that_left_a_match_is_faulted_only_for_one_on_the_richest_drop_and_never_for_a_suit_alone():
    left_a_match = [each for each in played() if each[2] and each[2].played.next_match]
    assert Habit.SET_UP in {lapse.habit for *_, lapse in left_a_match}
    for state, _, (habit, own, better, _) in left_a_match:
        if habit is Habit.SET_UP and own.placing.pays == better.placing.pays:
            assert better.next_match.pays >= max(drop.bonus for drop in state.drops) > own.next_match.pays
        if habit is Habit.SUITS:
            assert better.next_match


def test_no_card_is_advised_for_a_poorer_match_than_it_could_set_up():
    lapses = [(state, COACH.lapse(state, move)) for state, move in turns(opening(34), beginner(34))]
    set_ups = [(state, each.better.move) for state, each in lapses if each and each.habit is Habit.SET_UP]
    assert set_ups
    for state, better in set_ups:
        for rival in RULES.moves_of(state, better.card):
            if (top := state.drops[rival.to.number].top) and top.rank != 8:
                assert measure(state, rival, Habit.SET_UP) <= measure(state, better, Habit.SET_UP)


def test_the_better_move_and_the_hint_solve_an_exercise_and_the_move_played_does_not():
    for state, move, lapse in played():
        if lapse:
            exercise = Exercise(state, Task(lapse.habit, ()), move)
            outcomes = [
                COACH.judge(exercise, [play_out(RULES, state, [each])]).outcome
                for each in (lapse.better.move, hinted(state), move)
            ]
            assert outcomes == [Outcome.SOLVED, Outcome.SOLVED, Outcome.MISS], (lapse, state.hand)


def test_a_hint_breaks_no_habit_and_spends_no_8_that_could_be_kept():
    for state, *_ in played()[::2]:
        advised = hinted(state)
        can_keep = any(move.card.rank != 8 for move in RULES.legal_moves(state))
        assert COACH.lapse(state, advised) is None
        assert not (advised.card.rank == 8 and can_keep and state.stock)


def test_a_play_that_wins_back_half_is_not_advised_if_it_is_a_lapse_itself():
    state = next(each for each in states(opening(2), beginner(2)) if len(each.stock) == 18)
    lapses = list(filter(None, (COACH.lapse(state, move) for move in RULES.legal_moves(state))))
    assert lapses and not any(COACH.lapse(state, each.better.move) for each in lapses)


def test_once_the_stock_is_empty_the_hints_are_the_best_line():
    rounds = (states(opening(deal), beginner(deal)) for deal in range(90, 110))
    endings = [state for each in rounds for state in each if not state.stock and len(state.held) == 5]
    assert len(endings) > 15
    for state in endings:
        assert points(state, hinted) == best_possible(state)


def test_the_review_finds_the_lapses_that_practice_points_out_even_an_8_that_cost_nothing():
    start = opening(1178714914)
    line = (*moves(start, greedy)[:10], parse_move("8C>drop1"))
    line += moves(RULES.apply_all(start, line), beginner(1))
    in_practice = (COACH.lapse(RULES.apply_all(start, line[:at]), move) for at, move in enumerate(line))
    lapses = review(start, line).lapses
    assert lapses == {at: lapse for at, lapse in enumerate(in_practice) if lapse}
    assert (lapses[10].habit, lapses[10].cost) == (Habit.KEEP_EIGHTS, 0)


def test_with_the_stock_empty_an_8_is_kept_where_spending_it_is_only_as_good():
    assert COACH.find_best(wild_position("6D QD 4H 8H 6C", tops="7S AS 9D")).move.card.rank == 12


def test_a_missed_match_is_called_one_on_deal_1178714914():
    state = next(
        state
        for state, move in turns(opening(1178714914), careful)
        if move.card.rank == 12 and pays(state, move) > 500
    )
    others = [move for move in RULES.legal_moves(state) if not pays(state, move) and move.card.rank != 8]
    assert {COACH.lapse(state, move).habit for move in others} == {Habit.RICHEST_MATCH}


@pytest.mark.parametrize(
    ("deal", "figures"),
    [(1, (121900, -42638, 12238)), (2, (129400, -46046, 646)), (3, (85600, -36778, 20178))],
)
def test_par_and_the_parts_of_quality_are_as_in_format_4(deal, figures):
    found = review(opening(deal), moves(opening(deal), greedy))
    assert (found.par.points, found.choice, found.luck) == figures
