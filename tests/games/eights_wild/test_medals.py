import pytest

from cardgames.core.moves import parse_move
from cardgames.games.eight_off.results import MEDAL_MARGINS
from cardgames.games.eights_wild.coach.review import Review, review
from cardgames.games.eights_wild.player.par import Par
from cardgames.games.eights_wild.results import LEAST_QUALITY, medal, quality
from tests.games.eights_wild.simulated import at_random, moves, one_play_deep, opening
from tests.games.stacked import wild_position


def round_with(*costs, luck=0, cut_short=False):
    choice = -sum(costs)
    return Review(Par(90_000, ()), 90_000 + choice + luck, choice, luck, 0, (), costs, cut_short)


def test_every_decision_of_the_game_counts_alike():
    assert quality([round_with(0, 0, 0), round_with(1_000)]) == 87


def test_a_bad_deal_played_well_is_perfect():
    assert quality([round_with(0, 0, luck=-80_000)]) == 100


def test_one_mistake_loses_only_its_own_share_however_much_was_at_stake():
    assert quality([round_with(0, 0, 0, 2_000)]) == quality([round_with(0, 0, 0, 110_000)]) == 75


def test_playing_few_cards_does_not_flatter():
    assert quality([round_with(*[0] * 4, cut_short=True)]) == 10
    assert quality([round_with(*[0] * 40), round_with(cut_short=True)]) == 50
    assert quality([round_with(*[0] * 45, cut_short=True)]) == 100


def test_without_a_choice_there_is_no_quality():
    forced = review(wild_position("5H", tops="5S 9C KD"), (parse_move("5H>drop1"),))
    assert quality([forced, round_with(cut_short=True)]) is None
    assert quality([]) is None


def test_the_medals_are_eight_offs_and_each_begins_at_its_threshold():
    assert list(LEAST_QUALITY) == list(MEDAL_MARGINS)
    earned = [medal(each) for each in (100, 90, 89, 80, 79, 70, 69, 0)]
    assert earned == ["gold", "gold", "silver", "silver", "bronze", "bronze", None, None]


@pytest.mark.slow
@pytest.mark.parametrize(("player", "earned"), [(at_random(1), None), (one_play_deep, "gold")])
def test_random_play_earns_nothing_and_strong_play_gold(player, earned):
    assert medal(quality([review(opening(4), moves(opening(4), player))])) == earned
