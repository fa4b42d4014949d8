"""Shows how far the store has come with a long job, such as a rebuild, once that has taken a second."""

from concurrent.futures import Future, wait

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from cardgames.ui.i18n import tr, use_language
from cardgames.ui.play.futures import when_done
from cardgames.ui.widgets.builders import column, discard, holding, label

_PATIENCE_MS = 1_000


class StoreProgress(QObject):
    """Its small window takes no focus and blocks nothing, so a game can go on beside it."""

    advanced = Signal(object)
    """Emitted by the writer thread with the share that is done, or with None at the end."""

    def __init__(self) -> None:
        super().__init__()
        self.patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self.shown: QDialog | None = None
        self._over: QWidget | None = None
        self._percent = 0
        self._bar: QProgressBar | None = None
        self.patience.timeout.connect(self._show)
        self.advanced.connect(self._advance, Qt.ConnectionType.QueuedConnection)

    def show_over(self, window: QWidget) -> None:
        self._over = window
        self.setParent(window)

    def wait_for(self, opening: Future[None]) -> None:
        """Waits for the store to open, before there is a main window or its event loop."""
        if wait([opening], timeout=_PATIENCE_MS / 1000).done:
            return
        use_language("system")  # The player's own choice is in the store.
        self._show()
        loop = QEventLoop()
        when_done(opening, loop, lambda _: QTimer.singleShot(0, loop, loop.quit))
        loop.exec()
        self._hide()

    def _advance(self, share: float | None) -> None:
        if share is None:
            self._hide()
            return
        self._percent = round(share * 100)
        if self._bar:
            self._bar.setValue(self._percent)
        elif not self.patience.isActive():
            self.patience.start()

    def _show(self) -> None:
        text = tr("Working on your saved games…")
        self._bar = QProgressBar(value=self._percent, textVisible=False)
        self._bar.setAccessibleName(text)
        self.shown = holding(
            QDialog(self._over), column(label(text, "strong"), self._bar, spacing=12), 28, 22
        )
        self.shown.setWindowTitle("Cardgames")
        self.shown.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.shown.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.shown.show()

    def _hide(self) -> None:
        self.patience.stop()
        discard(self.shown)
        self.shown = self._bar = None
