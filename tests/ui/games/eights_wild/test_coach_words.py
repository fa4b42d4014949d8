"""Every sentence about a habit can be checked on the table."""

from itertools import takewhile

import pytest

from cardgames.games.eights_wild.coach.coach import WildCoach
from cardgames.games.eights_wild.coach.habits import Habit
from cardgames.games.eights_wild.rules import RULES
from cardgames.ui.games.eights_wild.coach.sentences import habits, lapse_text, reason_text
from cardgames.ui.table.words import cards_named
from tests.games.eights_wild.simulated import at_random, greedy


@pytest.mark.slow
def test_each_names_the_better_move_and_only_cards_in_sight():
    coach, broken = WildCoach(), set()
    for deal in takewhile(lambda _: broken != set(Habit), range(1, 40)):
        state, choose = RULES.start(RULES.deal(deal), practice=True), greedy if deal % 2 else at_random(deal)
        while not state.ending:
            in_sight, move = {*state.held, *(drop.top for drop in state.drops)}, choose(state)
            advice = coach.find_best(state)
            assert {advice.move.card} <= set(cards_named(reason_text(*advice.reason))) <= in_sight
            if lapse := coach.lapse(state, move):
                broken.add(lapse.habit)
                assert {lapse.better.move.card} <= set(cards_named(lapse_text(lapse))) <= in_sight
                assert ("You missed a" in lapse_text(lapse)) == (lapse.habit is Habit.RICHEST_MATCH)
                gives_up_a_match = lapse.played.placing.pays > lapse.better.placing.pays
                if lapse.habit is Habit.WAY_OUT:
                    assert ("Your match was not worth that." in lapse_text(lapse)) == gives_up_a_match
            state = RULES.apply(state, move)
    assert broken == set(Habit) == set(habits())
