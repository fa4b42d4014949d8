"""The calendar of daily challenges, in which a day can be marked with a coloured disc or star."""

from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import QDate, QLocale, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QLayout, QTableView

from cardgames.ui.i18n import tr
from cardgames.ui.table.art.vectors import draw_shape
from cardgames.ui.widgets.builders import STRETCH, Choice, column, label, row
from cardgames.ui.widgets.icons import icon_button
from cardgames.ui.widgets.theme import colours, rem

DayColours = Mapping[date, str]
"""For each marked day, the name of one of the theme's Colours."""


class DailyCalendar(QCalendarWidget):
    def __init__(self, today: date, discs: DayColours, stars: DayColours | None = None) -> None:
        super().__init__(navigationBarVisible=False)
        self.setAccessibleName(tr("Daily challenge"))
        self.setLocale(QLocale())
        self.findChildren(QTableView)[0].horizontalHeader().setMinimumSectionSize(24)
        self._today, self._discs, self._stars = today, discs, stars or {}
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setDateRange(QDate(2000, 1, 1), QDate(today.year, today.month, today.day))
        self.setSelectedDate(self.maximumDate())
        self.setMinimumSize(rem(19), max(196, rem(14.5)))
        heading = QTextCharFormat()
        heading.setForeground(QColor(colours().muted))
        heading.setBackground(QColor(colours().surface))
        small = self.font()
        small.setPixelSize(rem(0.82))
        heading.setFont(small)
        self.setHeaderTextFormat(heading)
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, heading)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    @property
    def day(self) -> date:
        return _as_date(self.selectedDate())

    def with_heading(self) -> QLayout:
        """The calendar under the month's name and the buttons that change the month."""
        month = label("", "strong")
        later = icon_button("next", Choice(tr("Next month"), self.showNextMonth))

        def show_month() -> None:
            month.setText(f"{QLocale().standaloneMonthName(self.monthShown())} {self.yearShown()}")
            later.setEnabled((self.yearShown(), self.monthShown()) < (self._today.year, self._today.month))

        self.currentPageChanged.connect(show_month)
        show_month()
        earlier = icon_button("previous", Choice(tr("Previous month"), self.showPreviousMonth))
        return column(row(earlier, STRETCH, month, STRETCH, later), self, spacing=2)

    def paintCell(self, painter: QPainter, cell: QRect, when: QDate) -> None:
        scheme, day, middle = colours(), _as_date(when), QRectF(cell).center()
        painter.fillRect(cell, QColor(scheme.surface))
        painter.save()
        in_month = when.month() == self.monthShown()
        if not in_month:
            painter.setOpacity(0.3)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        radius = min(cell.width(), cell.height()) / 2 - 4
        painter.setPen(Qt.PenStyle.NoPen)
        if day in self._discs:
            painter.setBrush(QColor(getattr(scheme, self._discs[day])))
            painter.drawEllipse(middle, radius, radius)
        if when == self.selectedDate():
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(scheme.text), 1.6))
            painter.drawEllipse(middle, radius + 2.5, radius + 2.5)
        if day in self._stars:
            corner = middle + QPointF(radius + 4, 3 - radius)
            colour = getattr(scheme, self._stars[day])
            draw_shape(painter, "marks", "star", colour, corner.x(), corner.y(), 0.13)
        font = painter.font()
        font.setBold(day == self._today)
        painter.setFont(font)
        if day > self._today and day not in self._discs:
            painter.setPen(QColor(scheme.disabled))
        elif in_month:
            painter.setPen(QColor(scheme.on_accent if day in self._discs else scheme.text))
        else:
            painter.setOpacity(1)  # a faded number would be lost on a faded disc
            painter.setPen(QColor(scheme.muted))
        painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, str(day.day))
        painter.restore()


def _as_date(when: QDate) -> date:
    return date(when.year(), when.month(), when.day())
