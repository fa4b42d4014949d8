"""Eight Off for a left-handed player."""

import pytest
from PySide6.QtCore import Qt

from cardgames.games.eight_off.layout import lay_out
from cardgames.games.eight_off.state import CELLS, COLUMNS, HOMES, dealt
from cardgames.ui.base.commands import REVIEW


def foundations_are_left(player):
    slots = player.scene.layout.slots
    return all(slots[home].x < slots[other].x for home in HOMES for other in CELLS + COLUMNS)


@pytest.mark.parametrize("size", [(800, 330), (944, 390), (1280, 700), (900, 760), (800, 1100), (1080, 1750)])
def test_the_foundations_move_left_and_the_rest_keep_their_order_and_size(size):
    plain, mirrored = lay_out(dealt(1), *size), lay_out(dealt(1), *size, mirrored=True)
    boxes = list(mirrored.slots.values())
    assert mirrored.card_width == plain.card_width
    assert all(mirrored.slots[home].x < min(plain.slots[home].x, size[0] / 2) for home in HOMES)
    assert all(sorted(row, key=mirrored.slots.get) == list(row) for row in (CELLS, COLUMNS))
    assert all(0 <= box.x <= size[0] - box.width for box in boxes)
    assert not any(one.overlap(other) for at, one in enumerate(boxes) for other in boxes[:at])


def test_the_switch_shows_at_once_and_the_arrow_keys_follow(player):
    assert not foundations_are_left(player.eight_off())
    player.choose(mirrored=True)
    assert foundations_are_left(player)
    player.keys(Qt.Key.Key_Left, Qt.Key.Key_Left)
    assert player.view.highlights.focus in HOMES
    player.assert_scene_is_as_fresh()


@pytest.mark.slow
def test_a_game_is_won_and_reviewed_on_it(player):
    player.eight_off(6, mirrored=True, auto_move=False).win()
    player.assert_scene_is_as_fresh()
    assert [result.result for result in player.results] == ["won"]
    assert foundations_are_left(player)
    player.command(REVIEW)  # Its table is narrower, and may have the foundations over the cells.
    assert all(player.scene.layout.slots[home].x < player.view.width() / 2 for home in HOMES)
