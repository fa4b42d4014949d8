import pytest

from cardgames.core.deal_numbers import parse_deal
from cardgames.core.dealer import LAST_DEAL


@pytest.mark.parametrize(
    "typed",
    ["11982", "011982", " #11,982 ", "# 11982", "11.982", "11 982", "11\xa0982", "11\u202f982", "11'982"],
)
def test_a_number_as_people_write_it(typed):
    assert parse_deal(typed) == 11982


@pytest.mark.parametrize("typed", ["2147483647", "2,147,483,647", "2,14,74,83,647"])
def test_the_last_deal(typed):
    assert parse_deal(typed) == LAST_DEAL


@pytest.mark.parametrize("typed", ["#", "1,2", "1.5", "1 2", "11,98", "1198,200", "0.500", "1,000.000", "7,"])
def test_a_malformed_number_is_refused(typed):
    assert parse_deal(typed) is None
