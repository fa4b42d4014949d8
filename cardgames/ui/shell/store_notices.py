"""Telling the player when the store is in trouble."""

from datetime import datetime
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cardgames.games import GAMES
from cardgames.storage import recovery
from cardgames.storage.store import Notice, Trouble
from cardgames.ui import dialogs
from cardgames.ui.base.services import Services
from cardgames.ui.i18n import day_text, tr
from cardgames.ui.shell.window import MainWindow
from cardgames.ui.widgets.builders import Choice
from cardgames.ui.widgets.dialog import tell

_RETRY_MS = 5_000


class StoreNotices(QObject):
    noticed = Signal(object)
    """Queued, since a notice can come before there is a window, or in the middle of a save."""

    def __init__(self) -> None:
        super().__init__()
        self.retry = QTimer(self, interval=_RETRY_MS)
        self.retry.timeout.connect(self._flush)
        self._told_cannot_save = False
        self.noticed.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def show_in(self, window: MainWindow, services: Services) -> None:
        self.window, self._services = window, services
        self.setParent(window)

    def _flush(self) -> None:
        self._services.store.flush()

    def _show(self, notice: Notice) -> None:
        if not self.window.isVisible():
            return
        match notice.trouble:
            case Trouble.CANNOT_SAVE:
                self.retry.start()
                self._say_cannot_save(notice.detail)
            case Trouble.SAVING_AGAIN:
                self.retry.stop()
                self._services.page.say(tr("Your games are being saved again."))
            case Trouble.TOO_NEW:
                text = tr(
                    "They are left untouched in {file}\nYou can play, but nothing is saved until you upgrade.",
                    file=notice.detail,
                )
                self._tell(tr("Your saved games are from a newer Cardgames"), text)
            case Trouble.UNREADABLE_GAME:
                game = GAMES[notice.detail].name
                text = tr("Your game of {game} was set aside. Everything else is as it was.", game=game)
                self._tell(tr("A saved game cannot be read"), text)
            case Trouble.DAMAGED:
                self._offer_backup()

    def _say_cannot_save(self, cause: str) -> None:
        title = tr("Your games cannot be saved just now")
        if self._told_cannot_save:
            self._services.page.say(title)
            return
        self._told_cannot_save = True
        text = tr(
            "You can go on playing. Everything is saved as soon as that is possible again, "
            "if Cardgames is still open."
        )
        self._tell(title, f"{text}\n\n{self._services.store.path.parent}\n{cause}")

    def _offer_backup(self) -> None:
        window, store = self.window, self._services.store
        self._services.preferences.save_all()  # the new store is empty
        if window.router.table:
            window.router.table.current.save()
        backup, damaged = recovery.offered_backup(store.path), recovery.last_damaged(store.path)
        title = tr("Your saved games were damaged") if damaged else tr("Your saved games are missing")
        lines = [tr("The damaged file is kept as {file}", file=damaged)] if damaged else []
        choices = []
        if backup.exists():
            made = datetime.fromtimestamp(backup.stat().st_mtime)
            lines.append(
                tr(
                    "There is an automatic backup from {day}, {time}.",
                    day=day_text(made),
                    time=f"{made:%H:%M}",
                )
            )
            choices.append(
                Choice(
                    tr("Restore"), partial(dialogs.data_files.recover, window, store, window.router.reload)
                )
            )
            choices.append(Choice(tr("Start afresh"), partial(recovery.close_offer, store.path)))
        else:
            lines.append(tr("There is no automatic backup, so your record starts afresh."))
        self._tell(title, "\n\n".join(lines), *choices)

    def _tell(self, title: str, text: str, *choices: Choice) -> None:
        tell(self.window, title, text, *choices)
