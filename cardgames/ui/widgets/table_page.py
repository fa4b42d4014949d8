"""The table with what lies over and under it: a panel, a one-line message, a bar and the status line."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLayout, QPushButton, QWidget

from cardgames.core.layout import MESSAGE_BAND
from cardgames.core.moves import Move
from cardgames.ui.i18n import tr
from cardgames.ui.play.clock import Clock
from cardgames.ui.table.accessibility.announcer import Priority, sentences
from cardgames.ui.table.gauge import Gauge, gauges_under
from cardgames.ui.table.view import TableView
from cardgames.ui.widgets.builders import (
    STRETCH,
    Choice,
    button,
    buttons,
    card,
    column,
    discard,
    holding,
    label,
    row,
    with_role,
)
from cardgames.ui.widgets.scrolling import Scrolling, size_for
from cardgames.ui.widgets.status_line import StatusLine
from cardgames.ui.widgets.stray_input import StrayInputGuard
from cardgames.ui.widgets.table_speech import TableSpeech
from cardgames.ui.widgets.theme import rem, zoomed

_MESSAGE_MS = 4_500
# Text over the table is 13 pixels high on a table of 480, and one more for every 70 beyond that.
_SMALL_TABLE, _SMALL_TEXT, _TABLE_PER_PIXEL = 480, 13, 70


class Panel(NamedTuple):
    """What a box over the table holds. `spoken` is what a screen reader says as it appears."""

    content: QLayout
    buttons: list[QPushButton]
    spoken: str
    links: Sequence[QPushButton] = ()  # a quiet row under the buttons
    is_guarded: bool = False  # it comes in the midst of play, so its buttons ignore stray input


class TablePage(QWidget):
    """The window's one table, which the screens take in turn."""

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self.view = TableView(clock)
        self.status = StatusLine()
        self.speech = TableSpeech(self.view, self.status)
        self.panel: QFrame | None = None
        self.message: QFrame | None = None
        self.bar: QWidget | None = None
        self._clock = clock
        self._guard: StrayInputGuard | None = None
        self._hidden_gauges: list[Gauge] = []
        self._table_row = row(self.view, spacing=0)
        self._table_row.setStretch(0, 1)
        self._column = column(self._table_row, self.status, spacing=0)
        self._column.setStretch(0, 1)
        holding(self, self._column)
        self._shade, self._shaded = with_role(QWidget(self), "shade"), False
        self._shade.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._shade.hide()
        self._message_timer = QTimer(self, singleShot=True, interval=_MESSAGE_MS)
        self._message_timer.timeout.connect(self.clear_message)
        self._panel_timer = QTimer(self, singleShot=True)
        self._panel_timer.timeout.connect(self.reveal_panel)
        self.view.installEventFilter(self)
        self.setFocusProxy(self.view)

    @property
    def is_shaded(self) -> bool:
        return self._shade.isVisible()

    @property
    def ignores_presses(self) -> bool:
        """Whether the panel has only just appeared, so that a press would be taken for a stray one."""
        return self._guard is not None and self._guard.is_deaf

    def announce(self, text: str, priority: Priority = Priority.NORMAL) -> None:
        """Have a screen reader say this, together with all else that the same event causes. Nothing is shown."""
        self.speech.announcer.say(text, priority)

    def say(self, text: str, choices: Sequence[Choice] = (), lasting: bool = False) -> None:
        """One line at the foot of the table. It goes with the next move, or by itself unless `lasting`."""
        self.clear_message()
        self._message_text = label(text, centred=True)
        line = row(self._message_text, *map(button, choices))
        line.setStretch(0, 1)
        self.message = holding(with_role(QFrame(), "toast"), line, 16, 4)
        self.message.setMinimumHeight(34)
        self.message.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not choices)
        self._float(self.message)
        self.message.show()
        self.announce(text)
        if not (lasting or choices):
            self._message_timer.start()

    def point_out(
        self, move: Move, why: str, choices: Sequence[Choice] = (), instead_of: Move | None = None
    ) -> None:
        """Show a move as an arrow, with the reason at the foot of the table."""
        self.view.highlights.show_hint(move, instead_of)
        move_text = self.view.table.presenter.move_text(move)
        if move_text.casefold() != why.casefold():
            self.announce(f"{tr('Hint')}: {move_text}")
        self.say(why, choices, lasting=True)

    def clear_message(self) -> None:
        self._message_timer.stop()
        self._drop(self.message)
        self.message = None

    def show_panel(self, panel: Panel, delay: float = 0, shaded: bool = True) -> None:
        """Show a box over the middle of the table, with the focus on its first button.

        `delay` is in milliseconds. With `math.inf` the panel waits for `reveal_panel`.
        """
        self.hide_panel()
        self._panel_content = content = Scrolling(panel.content)
        self._panel_bars = content.verticalScrollBar(), content.horizontalScrollBar()
        for bar in self._panel_bars:
            bar.rangeChanged.connect(self._make_room, Qt.ConnectionType.QueuedConnection)
        parts = column(content, row(STRETCH, *panel.buttons, STRETCH))
        if panel.links:
            parts.addSpacing(2)
            parts.addLayout(_spread_out(panel.links))
        self.panel = card(parts, 0)
        self.panel.setProperty("floating", True)
        if panel.is_guarded:
            self._guard = StrayInputGuard([*panel.buttons, *panel.links], self._clock, self.panel)
        self.panel.setAccessibleName(sentences([panel.spoken]))
        self.panel.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        # It is laid out only when it is revealed, because the frame of a game's last move has enough to do.
        self.panel.setParent(self)
        self._shaded, self._first_button = shaded, panel.buttons[0]
        if not delay:
            self.reveal_panel()
        elif delay < inf:
            self._panel_timer.start(round(delay))

    def show_notice(self, title: str, text: str, *choices: Choice) -> None:
        content = column(
            label(title, "title", centred=True), label(text, "muted", wrap=True, centred=True), 6
        )
        self.show_panel(Panel(content, buttons(choices), f"{title}\n{text}"))

    def reveal_panel(self) -> None:
        self._panel_timer.stop()
        if self.panel:
            self._shade.setVisible(self._shaded)
            self.panel.ensurePolished()
            self._place_panel(self.panel)
            self.panel.show()
            self._hide_cut_gauges()
            self._first_button.setFocus()
            if self._guard:
                self._guard.start()
            self.announce(self.panel.accessibleName())

    def show_shade(self) -> None:
        """Dim the table as a panel would, until `hide_panel`."""
        self._shade.show()

    def retell_panel(self, spoken: str) -> None:
        """The panel says something new. A screen reader hears it now, or else when the panel is revealed."""
        if self.panel:
            self.panel.setAccessibleName(sentences([spoken]))
            if self.panel.isVisible():
                self.announce(spoken)

    def hide_panel(self) -> None:
        self._panel_timer.stop()
        self._shade.hide()
        self._drop(self.panel)
        self.panel = self._guard = None
        self._hide_cut_gauges()

    def set_bar(self, bar: QWidget | None, beside: bool = False) -> None:
        """Put controls between the table and the status line, or else `beside` the table."""
        self._drop(self.bar)
        self.bar = bar
        if bar:
            (self._table_row if beside else self._column).insertWidget(1, bar)
            bar.show()
        self._column.activate()

    def clear(self) -> None:
        self.clear_message()
        self.hide_panel()
        self.set_bar(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Pass on to the table any key that a button beside it has no use for."""
        event.ignore()
        if not self.view.hasFocus():
            self.view.keyPressEvent(event)
            if event.isAccepted():
                self.view.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.status.grow_text(self._text_size())
            self.view.fit()  # the message is placed by where the piles now lie
            self._place_overlays()
        return False

    def _drop(self, widget: QWidget | None) -> None:
        focus = self.window().focusWidget()
        if widget and focus and widget.isAncestorOf(focus):
            self.view.setFocus()
        discard(widget)

    def _float(self, widget: QWidget) -> None:
        widget.setParent(self)
        widget.ensurePolished()
        self._place_overlays()

    def _hide_cut_gauges(self) -> None:
        """Half a score would be misread, so a gauge that the panel reaches is hidden whole."""
        for gauge in self._hidden_gauges:
            gauge.setOpacity(1)
        self._hidden_gauges = []
        if self.panel and not self.panel.isHidden():
            self._hidden_gauges = gauges_under(self.view.table, QRectF(self.panel.geometry()))
        for gauge in self._hidden_gauges:
            gauge.setOpacity(0)

    def _make_room(self) -> None:
        """A text that comes late may need more than the panel was given."""
        if self.panel and any(bar.maximum() for bar in self._panel_bars):
            self._place_overlays()

    def _text_size(self) -> int:
        """In pixels. Text grows with the table, but is never smaller than the system's own."""
        table = min(self.view.height(), self.view.width() * 0.6)
        return max(rem(1), _SMALL_TEXT + int(table - _SMALL_TABLE) // _TABLE_PER_PIXEL)

    def _zoom_message(self, message: QFrame) -> None:
        size = self._text_size()
        sheet = f"QLabel, QPushButton {{ font-size: {size}px; }} QPushButton {{ padding: 0 {round(size * 0.8)}px; }}"
        if sheet != message.styleSheet():
            message.setStyleSheet(sheet)

    def _fit_panel(self, panel: QFrame, room: QSize) -> QSize:
        """Zoom the panel, and return its size. Its margins shrink before its content has to scroll."""
        zoom = self._text_size() / rem(1)
        sheet = zoomed(self.window().styleSheet(), zoom) if zoom > 1 else ""
        if sheet != panel.styleSheet():
            panel.setStyleSheet(sheet)
        across = round(20 * zoom) + 1
        for down in (across, 8):
            panel.setContentsMargins(across, down, across, down)
            size = size_for(panel, self._panel_content, QSize(rem(30 * zoom), 0), room)
            if size.height() < room.height() - MESSAGE_BAND:
                break
        return size

    def _place_panel(self, panel: QFrame) -> None:
        width, height = self.view.width(), self.view.height()
        size = self._fit_panel(panel, QSize(width - 16, height - 8))
        wide, high = size.width(), size.height()
        panel.setGeometry((width - wide) // 2, max(4, (height - high) // 2 - 10), wide, high)

    def _place_overlays(self) -> None:
        width, height = self.view.width(), self.view.height()
        self._shade.resize(width, height)
        if self.panel and not self.panel.isHidden():
            self._place_panel(self.panel)
            self._hide_cut_gauges()
        if self.message:
            self._zoom_message(self.message)
            text = self._message_text
            text.setWordWrap(False)
            left, right = self._room_for_message()
            wide = min(right - left, self.message.sizeHint().width())
            text.setWordWrap(wide == right - left)
            high = max(34, self.message.heightForWidth(wide), self.message.minimumSizeHint().height())
            top = height - (MESSAGE_BAND - 34) // 2 - high
            if self.panel:  # on a low table it gives way to the panel, onto the status line
                top = min(max(top, self.panel.geometry().bottom() + 2), self.height() - high)
            self.message.setGeometry(max(left, min((width - wide) // 2, right - wide)), top, wide, high)

    def _room_for_message(self) -> tuple[int, int]:
        """Its left and right limits, which keep it off any pile that reaches down to the foot of the table."""
        left, right = 0.0, float(self.view.width())
        for slot in () if self.panel else self.view.table.layout.slots.values():
            if slot.y + slot.height > self.view.height() - MESSAGE_BAND + 1:
                if slot.x > self.view.width() / 2:
                    right = min(right, slot.x)
                else:
                    left = max(left, slot.x + slot.width)
        return int(left) + 8, int(right) - 8


def _spread_out(links: Sequence[QPushButton]) -> QLayout:
    """A row with equal gaps, which grow with the panel."""
    line = row(STRETCH)
    for each in links:
        line.addWidget(each)
        line.addStretch(1)
    return line
