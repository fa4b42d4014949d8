from collections import Counter
from datetime import date, timedelta

import pytest

from cardgames.core.dealer import LAST_DEAL
from cardgames.games.eight_off.deals import daily_deal, grade, winnable_deal
from cardgames.games.eight_off.solver.win_search import Cancelled


@pytest.mark.slow
def test_grades_match_the_reference():
    grades = [grade(number) for number in range(1, 201)]
    assert grades[:20] == [7, 4, 5, 6, 6, 6, 6, 7, 6, 6, 5, 6, 5, 7, 5, 6, 5, 5, 5, 5]
    assert Counter(grades) == {4: 13, 5: 62, 6: 78, 7: 40, 8: 7}


def test_an_unwinnable_deal_has_no_grade_and_is_passed_over():
    assert grade(465) is None
    assert winnable_deal(465, None) == (466, grade(466))


@pytest.mark.parametrize(("start", "wanted", "number"), [(1, 7, 1), (2, 7, 8), (1, 4, 2), (4, 5, 11)])
def test_the_first_deal_of_the_grade_is_taken(start, wanted, number):
    assert winnable_deal(start, wanted) == (number, wanted)


def test_the_numbers_wrap_past_the_last_deal():
    wanted, first = (4, 2) if grade(LAST_DEAL) == 7 else (7, 1)
    assert winnable_deal(LAST_DEAL, wanted) == (first, wanted)


@pytest.mark.parametrize(("start", "wanted"), [(0, None), (LAST_DEAL + 1, None), (1, 3), (1, 9)])
def test_an_impossible_request_is_refused(start, wanted):
    with pytest.raises(ValueError, match="there is no"):
        winnable_deal(start, wanted)


def test_a_week_of_dailies():
    numbers, grades = zip(*(daily_deal(date(2027, 1, 4) + timedelta(days)) for days in range(7)), strict=True)
    assert grades == (4, 5, 5, 6, 6, 7, 8)
    assert (numbers[0], numbers[2], numbers[6]) == (2027010403, 2027010600, 2027011007)


def test_picking_a_deal_can_be_cancelled():
    with pytest.raises(Cancelled):
        daily_deal(date(2027, 1, 10), lambda: True)
