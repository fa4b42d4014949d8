"""The line under the table: the deal, the indicator, moves and time."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QToolButton, QWidget

from cardgames.ui.i18n import SEPARATOR
from cardgames.ui.widgets.builders import discard, holding, label, row, with_role
from cardgames.ui.widgets.theme import colours, rem


class Indicator(NamedTuple):
    """A button that shows a short, changing answer."""

    text: str
    room_for: str  # it is never narrower than this text, so that it seldom changes size
    tooltip: str
    colour: str  # the name of one of the theme's Colours


class Status(NamedTuple):
    """The texts of the status line. An empty one takes no room."""

    deal: str = ""
    best: str = ""
    moves: str = ""
    time: str = ""
    indicator: Indicator | None = None


class StatusLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shown = Status()
        self._deal, self._moves, self._time = label("", "muted"), label(""), label("", "strong")
        self._deal.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        # Room to grow, so that nothing shifts as the figures change.
        for figure, width in ((self._moves, rem(5.4)), (self._time, rem(3.3))):
            figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            figure.setMinimumWidth(width)
        self.indicator = with_role(QToolButton(), "indicator")
        self.indicator.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._controls: QWidget | None = None
        self._line = row(self._deal, self.indicator, self._moves, self._time, spacing=10)
        self._line.setStretch(0, 1)
        holding(self, self._line, 14, 0).setFixedHeight(max(32, rem(2.3)))

    def show_controls(self, controls: QLayout | None) -> None:
        """Show buttons that come and go during play.

        They stand here because a bar of their own would resize the table, and so end any drag.
        """
        discard(self._controls)
        self._controls = None if controls is None else holding(with_role(QWidget(), "controls"), controls)
        if self._controls:
            self._line.insertWidget(1, self._controls)
            self._controls.show()
        self._show_deal()

    def show_status(self, status: Status) -> None:
        self.shown = status
        for part, text in ((self._moves, status.moves), (self._time, status.time)):
            part.setText(text)
            part.setVisible(bool(text))
        self.indicator.setVisible(status.indicator is not None)
        if status.indicator is not None:
            self._show_indicator(status.indicator)
        self._show_deal()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_deal()

    def _show_indicator(self, shown: Indicator) -> None:
        self.indicator.setText(shown.text)
        self.indicator.setToolTip(shown.tooltip)
        self.indicator.setMinimumWidth(self.indicator.fontMetrics().horizontalAdvance(shown.room_for) + 28)
        colour = getattr(colours(), shown.colour)
        if colour not in self.indicator.styleSheet():
            self.indicator.setStyleSheet(f"QToolButton {{ color: {colour} }}")

    def _show_deal(self) -> None:
        """In a narrow window, leave out whole parts rather than ends of words. The player's best is the last
        to go.
        """
        self._line.activate()
        parts = self.shown.deal.split(SEPARATOR) + ([self.shown.best] if self.shown.best else [])
        self._deal.setToolTip(SEPARATOR.join(parts))
        while (
            len(parts) > 1
            and self._deal.fontMetrics().horizontalAdvance(SEPARATOR.join(parts)) > self._deal.width()
        ):
            del parts[-2 if self.shown.best and len(parts) > 2 else -1]
        self._deal.setText(SEPARATOR.join(parts))
