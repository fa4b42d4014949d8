"""The pictures in a copied result."""

import pytest

from cardgames.core.record import Act, Entry
from cardgames.games.eight_off.game import EIGHT_OFF
from cardgames.games.eight_off.share_squares import share_squares as eight_off_share_squares
from cardgames.games.eights_wild.share_squares import share_squares as wild_share_squares
from tests.storage.histories import wild_game


@pytest.mark.parametrize(
    ("acts", "picture"),
    [
        ("move auto send-home", "🟩🟩🟩"),
        ("move undo start-over hint give-up", "🟩🟡🟡🔷❌"),
        ("move " * 29 + "undo", "🟩" * 9 + "🟡"),
    ],
)
def test_eight_off(acts, picture):
    record = EIGHT_OFF.new_record(deal=1, log=[Entry(0, Act(act)) for act in acts.split()])
    assert eight_off_share_squares(record) == picture


def test_eights_wild_shows_the_quarters_not_reached_and_the_8s_held():
    slow, fast = wild_game(1, gap=6_000), wild_game(1)
    assert [each[2:] for each in wild_share_squares(slow).split()] == ["❌❌"] * 2
    held = [
        sum(step.state.scoring.held_eights_points(count) <= step.state.tally.eights for count in range(1, 5))
        for step in fast.line
        if step.state.ending
    ]
    assert [each.count("🎱") for each in wild_share_squares(fast).split()] == held != [0] * len(held)
