"""Small screens, tall windows and large fonts."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QFontInfo, QGuiApplication
from PySide6.QtWidgets import QApplication, QLabel

from cardgames.core.layout import MESSAGE_BAND
from cardgames.games.eight_off import layout as eight_off
from cardgames.games.eight_off.state import dealt
from cardgames.games.eights_wild import layout as eights_wild
from cardgames.games.eights_wild.rules import RULES as EIGHTS_WILD
from tests.screens import FRAME, use_font


@pytest.mark.slow
@pytest.mark.parametrize(
    "machine",
    [
        "960 540 11 en",
        "960 540 9 zu",
        "960 540 10.5 nb smallest",
        "1280 720 14 zu",
        "1920 1080 20 en smallest",
    ],
)
def test_every_page_and_dialog_is_on_the_screen_with_no_text_clipped(machine):
    command = [sys.executable, "-m", "tests.screens", *machine.split()]
    stops = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[3]))
    assert {name: faults for name, faults in stops.items() if faults} == {}
    assert len(stops) > 20


@pytest.mark.parametrize(
    "saved", [QRect(0, 0, 3000, 2000), QRect(2500, 1500, 900, 700), QRect(900, 700, 1900, 1190)]
)
def test_a_place_saved_on_a_larger_monitor_is_brought_onto_this_one(player, saved):
    player.launch().window.setGeometry(saved)
    player.quit()
    window = player.launch(size=None).window
    assert window.screen().availableGeometry().contains(window.geometry() + FRAME)


def test_on_wayland_a_window_leaves_room_for_a_panel(player, monkeypatch):
    player.launch().window.setGeometry(0, 0, 3000, 2000)
    player.quit()
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "wayland")
    window = player.launch(size=None).window
    assert (window.geometry() + FRAME).height() <= window.screen().geometry().height() - 32


def test_a_place_that_fits_is_kept(player):
    player.launch().window.setGeometry(100, 90, 900, 700)
    player.quit()
    assert player.launch(size=None).window.geometry() == QRect(100, 90, 900, 700)


def test_text_follows_the_systems_font_also_when_it_changes(player):
    def sizes():
        player.wait_for_answers()
        player.wait_for_answers()
        shown = [each for each in player.window.findChildren(QLabel) if each.isVisible()]
        return [QFontInfo(each.font()).pixelSize() for each in shown]

    ordinary, _ = QApplication.font().pointSizeF(), player.launch()
    before = sizes()
    try:
        use_font(2 * ordinary)
        assert before and sizes() == pytest.approx([2 * size for size in before], abs=1)
    finally:
        use_font(ordinary)


@pytest.mark.parametrize("size", [(800, 1100), (1080, 1750), (960, 960)])
def test_eight_off_uses_the_height_of_a_tall_table(size):
    layout = eight_off.lay_out(dealt(1), *size)
    bottom = max(box.y + box.height for box in map(layout.box_of, layout.places))
    assert 0.72 * size[1] < bottom < size[1] - MESSAGE_BAND


@pytest.mark.parametrize("size", [(800, 330), (944, 390), (1280, 700), (900, 760), (800, 1100), (1080, 1750)])
def test_no_pile_leaves_the_table_or_lies_on_another(size):
    wild = EIGHTS_WILD.start(EIGHTS_WILD.deal(1))
    for layout in (eight_off.lay_out(dealt(1), *size), eights_wild.lay_out(wild, *size)):
        boxes = list(layout.slots.values())
        assert all(0 <= x <= size[0] - wide and 0 <= y <= size[1] - high for x, y, wide, high in boxes)
        assert not any(one.overlap(other) for at, one in enumerate(boxes) for other in boxes[:at])
