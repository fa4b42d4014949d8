"""Watches over the store while the window is open, and tells the player when it is in trouble."""

from PySide6.QtCore import QFileSystemWatcher, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from cardgames.storage.file import database
from cardgames.storage.store import Notice, Trouble
from cardgames.ui.base.services import Services
from cardgames.ui.i18n import tr
from cardgames.ui.widgets.dialog import tell

_RETRY_MS = 5_000
_SETTLE_MS = 500  # for whoever is deleting or replacing the files to finish


class StoreNotices(QObject):
    noticed = Signal(object)
    """Queued, since a notice can come before there is a window, or in the middle of a save."""

    def __init__(self) -> None:
        super().__init__()
        self.retry = QTimer(self, interval=_RETRY_MS)
        self._once_settled = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._watcher = QFileSystemWatcher(self)
        self._told_cannot_save = False
        self.noticed.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def show_in(self, window: QWidget, services: Services) -> None:
        self._window, self._store, self._page = window, services.store, services.page
        self.setParent(window)
        self.retry.timeout.connect(self._flush)
        self._once_settled.timeout.connect(self._flush)
        self._watcher.fileChanged.connect(self._file_changed)
        self._watch()

    def _watch(self) -> None:
        """A watch ends with its file."""
        if not self._watcher.files() and database.signature(self._store.path):
            self._watcher.addPath(str(self._store.path))

    def _file_changed(self) -> None:
        if self._store.is_disturbed:
            self._once_settled.start()
        else:
            self._watch()

    def _flush(self) -> None:
        if self._window.isVisible():
            self._store.flush()

    def _show(self, notice: Notice) -> None:
        if not self._window.isVisible():
            return
        self._watch()
        match notice.trouble:
            case Trouble.CANNOT_SAVE:
                self.retry.start()
                self._say_cannot_save(notice.detail)
            case Trouble.SAVING_AGAIN:
                self.retry.stop()
                self._page.say(tr("Your games are being saved again."))
            case Trouble.TOO_NEW:
                text = tr(
                    "They are left untouched in {file}\nYou can play, but nothing is saved until you upgrade.",
                    file=notice.detail,
                )
                tell(self._window, tr("Your saved games are from a newer Cardgames"), text)
            case Trouble.UNREADABLE_GAME:
                text = tr(
                    "Your game of {game} was set aside. Everything else is as it was.", game=notice.detail
                )
                tell(self._window, tr("A saved game cannot be read"), text)
            case Trouble.DAMAGED:
                kept = tr("The damaged file is kept as {file}", file=notice.detail)
                tell(self._window, tr("Your saved games were damaged"), f"{self._rebuilt_text()}\n\n{kept}")
            case Trouble.REWRITTEN if self._page.isVisible():
                self._page.say(
                    tr("Your saved games were missing or replaced, and have been written out again.")
                )
            case Trouble.REWRITTEN:
                tell(self._window, tr("Your saved games were missing or replaced"), self._rebuilt_text())

    def _rebuilt_text(self) -> str:
        count = self._store.query("SELECT count(*) FROM results")[0][0]
        return tr(
            "Your record has been put together from all that could be read, backups included. "
            "It holds %Ln finished game(s).",
            count,
        )

    def _say_cannot_save(self, cause: str) -> None:
        title = tr("Your games cannot be saved just now")
        if self._told_cannot_save:
            self._page.say(title)
            return
        self._told_cannot_save = True
        text = tr(
            "You can go on playing. Everything is saved as soon as that is possible again, "
            "if Cardgames is still open."
        )
        tell(self._window, title, f"{text}\n\n{self._store.path.parent}\n{cause}")
