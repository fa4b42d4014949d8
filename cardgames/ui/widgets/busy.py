"""Keeps the player's hands off a window during a job that they asked for, while it goes on being painted."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget

_HELD_BACK = (
    QEvent.Type.KeyPress,
    QEvent.Type.Shortcut,
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.Drop,
)


class Busy(QObject):
    """Drops all input until `end`, and keeps the window from closing. A modal dialog would flash for a short job."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.setCursor(Qt.CursorShape.BusyCursor)
        self._application = QApplication.instance() or window
        self._application.installEventFilter(self)

    def end(self) -> None:
        self._application.removeEventFilter(self)
        self._window.unsetCursor()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and watched is self._window:
            event.ignore()
            return True
        return event.type() in _HELD_BACK
