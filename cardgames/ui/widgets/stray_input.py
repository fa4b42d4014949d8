"""Keeps a click or a key that was meant for a card from pressing a button that has just appeared."""

from collections.abc import Iterable
from math import inf

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cardgames.ui.play.clock import Clock

DEAF_MS = 700  # about the time that it takes to notice the button
_BURST_MS = 300  # presses that follow each other this closely were not aimed one by one
_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_PRESSING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class StrayInputGuard(QObject):
    """The buttons ignore presses for a moment after they appear, and for as long as a burst of them goes on."""

    def __init__(self, buttons: Iterable[QWidget], clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._clock = clock
        self._deaf_until = -inf
        for button in buttons:
            button.installEventFilter(self)

    @property
    def is_deaf(self) -> bool:
        return self._clock() < self._deaf_until

    def start(self) -> None:
        self._deaf_until = self._clock() + DEAF_MS

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() not in _PRESSING_KEYS:
                return False
            is_stray = self.is_deaf or event.isAutoRepeat()  # a key may still be held from the last move
        else:
            is_stray = event.type() in _CLICKS and self.is_deaf
        if is_stray:
            self._deaf_until = max(self._deaf_until, self._clock() + _BURST_MS)
            event.accept()
        return is_stray
