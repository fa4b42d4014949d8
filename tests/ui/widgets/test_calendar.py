"""Every day that can be played can be read."""

from datetime import date

import pytest
from PySide6.QtCore import QDate, QLocale, QRect, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from cardgames.ui.base import commands
from cardgames.ui.widgets.calendar import DailyCalendar


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("won", [False, True])
@pytest.mark.parametrize("day", [date(2026, 10, 28), date(2026, 11, 18)])
def test_a_number_stands_out_from_its_ground(player, qtbot, scheme, won, day):
    player.launch().choose(scheme=scheme)
    calendar = DailyCalendar(date(2026, 11, 25), {day: None} if won else {})
    qtbot.addWidget(calendar)
    cell = QImage(160, 160, QImage.Format.Format_RGB32)
    cell.setDevicePixelRatio(4)
    with QPainter(cell) as painter:
        calendar.paintCell(painter, QRect(0, 0, 40, 40), QDate(day))
    middle = [cell.pixelColor(x, y).lightnessF() for x in range(50, 110) for y in range(50, 110)]
    assert max(middle) - min(middle) > 0.35


@pytest.mark.parametrize(
    ("key", "day"),
    [
        ("Left", (2027, 1, 3)),
        ("Up", (2026, 12, 28)),
        ("PageUp", (2026, 12, 4)),
        ("Home", (2027, 1, 1)),
        ("Down", (2027, 1, 4)),
    ],
)
def test_the_keys_choose_a_day_up_to_today_and_a_screen_reader_hears_it_in_full(player, key, day):
    player.launch().command(commands.DAILY)
    calendar = player.dialog.focusWidget()
    QTest.keyClick(calendar, Qt.Key[f"Key_{key}"])
    assert calendar.day == date(*day)
    assert calendar.accessibleName() == (
        f"{QLocale().toString(QDate(*day))}. Eight Off: Not played yet. 8s Wild: Not played yet."
    )
    QTest.keyClick(calendar, Qt.Key.Key_Return)
    player.wait_for_answers()
    assert player.in_progress.daily == date(*day)
