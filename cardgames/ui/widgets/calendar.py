"""The calendar of daily challenges, in which a day can be marked with a coloured disc or star, and its last week."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta

from PySide6.QtCore import QDate, QLocale, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QLayout, QSizePolicy, QTableView, QWidget

from cardgames.ui.i18n import tr
from cardgames.ui.table.accessibility.announcer import sentences
from cardgames.ui.table.art.vectors import draw_shape
from cardgames.ui.widgets.builders import STRETCH, Choice, column, label, row
from cardgames.ui.widgets.icons import icon_button
from cardgames.ui.widgets.medal import draw_medal, metal_colours
from cardgames.ui.widgets.theme import LIGHT, colours, rem

DaysDone = Mapping[date, str | None]
"""The days whose daily is done, each with its medal if it has one."""


class DailyCalendar(QCalendarWidget):
    """A month of dailies, up to today. Each mark has the colour of its medal."""

    def __init__(self, today: date, discs: DaysDone, stars: DaysDone | None = None) -> None:
        super().__init__(navigationBarVisible=False)
        self.setLocale(QLocale())
        grid = self.findChildren(QTableView)[0]
        grid.horizontalHeader().setMinimumSectionSize(24)
        # With the focus in Qt's grid, a screen reader would read out rows of bare numbers.
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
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

    def describe_day(self, news: Iterable[str]) -> None:
        """Give a screen reader the chosen day in full, and how its dailies went."""
        self.setAccessibleName(sentences([QLocale().toString(self.selectedDate()), *news]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        day, key = self.selectedDate(), Qt.Key
        goals: dict[int, QDate] = {
            key.Key_Left: day.addDays(-1),
            key.Key_Right: day.addDays(1),
            key.Key_Up: day.addDays(-7),
            key.Key_Down: day.addDays(7),
            key.Key_PageUp: day.addMonths(-1),
            key.Key_PageDown: day.addMonths(1),
            key.Key_Home: day.addDays(1 - day.day()),
            key.Key_End: day.addDays(day.daysInMonth() - day.day()),
        }
        if event.key() in goals:
            self.setSelectedDate(goals[event.key()])  # Qt keeps it within the range
        elif event.key() in (key.Key_Return, key.Key_Enter):
            self.activated.emit(day)
        else:
            super().keyPressEvent(event)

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
            painter.setBrush(QColor(_fill(self._discs[day])))
            painter.drawEllipse(middle, radius, radius)
        if when == self.selectedDate():
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(scheme.text), 1.6))
            painter.drawEllipse(middle, radius + 2.5, radius + 2.5)
        if day in self._stars:
            corner = middle + QPointF(radius + 4, 3 - radius)
            medal = self._stars[day]
            if medal:  # Its darker edge sets a pale metal off from a white page.
                draw_shape(painter, "marks", "star", metal_colours(medal)[1], corner.x(), corner.y(), 0.17)
            draw_shape(painter, "marks", "star", _fill(medal), corner.x(), corner.y(), 0.12)
        font = painter.font()
        font.setBold(day == self._today)
        painter.setFont(font)
        if day > self._today and day not in self._discs:
            painter.setPen(QColor(scheme.disabled))
        elif in_month and self._discs.get(day):
            painter.setPen(QColor(LIGHT.text))  # Every metal is pale, in either scheme.
        elif in_month:
            painter.setPen(QColor(scheme.on_accent if day in self._discs else scheme.text))
        else:
            painter.setOpacity(1)  # a faded number would be lost on a faded disc
            painter.setPen(QColor(scheme.muted))
        painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, str(day.day))
        painter.restore()


class WeekStrip(QWidget):
    """The seven days up to today, as a row of rings. A day that is done is filled in, or shows its medal."""

    def __init__(self, today: date, done: DaysDone, zoom: float) -> None:
        super().__init__()
        self._days = [today - timedelta(back) for back in reversed(range(7))]
        self._done, self._zoom = done, zoom
        count = sum(day in done for day in self._days)
        self.setAccessibleName(tr("Done on {count} of the last seven days", count=count))
        self.setToolTip(self.accessibleName())
        self.setMinimumSize(rem(14 * zoom), rem(2.5 * zoom))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(rem(18.5 * self._zoom), self.minimumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme = colours()
        size = min(self.height() - 4, self.width() / 8.2)
        step = (self.width() - 4 - size) / 6
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = painter.font()
            font.setPixelSize(round(size * 0.36))
            for at, day in enumerate(self._days):
                ring = QRectF(2 + at * step, (self.height() - size) / 2, size, size)
                if medal := self._done.get(day):
                    draw_medal(painter, ring.adjusted(-2, -2, 2, 2), medal)
                    continue
                is_today, is_done = day == self._days[-1], day in self._done
                painter.setBrush(QColor(scheme.accent if is_done else scheme.surface))
                painter.setPen(
                    QPen(QColor(scheme.accent if is_done or is_today else scheme.line), 1.6 * self._zoom)
                )
                painter.drawEllipse(ring)
                font.setBold(is_done or is_today)
                painter.setFont(font)
                painter.setPen(QColor(scheme.on_accent if is_done else scheme.muted))
                name = QLocale().dayName(day.isoweekday(), QLocale.FormatType.ShortFormat)
                painter.drawText(ring, Qt.AlignmentFlag.AlignCenter, name[:2].capitalize())


def _fill(medal: str | None) -> str:
    return metal_colours(medal)[0] if medal else colours().accent


def _as_date(when: QDate) -> date:
    return date(when.year(), when.month(), when.day())
