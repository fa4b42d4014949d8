"""Every day that can be played can be read."""

from datetime import date

import pytest
from PySide6.QtCore import QDate, QRect
from PySide6.QtGui import QImage, QPainter

from cardgames.ui.widgets.calendar import DailyCalendar


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("won", [False, True])
@pytest.mark.parametrize("day", [date(2026, 10, 28), date(2026, 11, 18)])
def test_a_number_stands_out_from_its_ground(player, qtbot, scheme, won, day):
    player.launch().choose(scheme=scheme)
    calendar = DailyCalendar(date(2026, 11, 25), {day: "accent"} if won else {})
    qtbot.addWidget(calendar)
    cell = QImage(160, 160, QImage.Format.Format_RGB32)
    cell.setDevicePixelRatio(4)
    with QPainter(cell) as painter:
        calendar.paintCell(painter, QRect(0, 0, 40, 40), QDate(day))
    middle = [cell.pixelColor(x, y).lightnessF() for x in range(50, 110) for y in range(50, 110)]
    assert max(middle) - min(middle) > 0.35
