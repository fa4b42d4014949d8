"""Telling the player when the store is in trouble."""

from datetime import datetime
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cardgames.i18n import day_text, tr
from cardgames.shell.names import game_name
from cardgames.shell.widgets import Choice
from cardgames.shell.window import MainWindow
from cardgames.storage import recovery
from cardgames.storage.store import Notice, Trouble

_RETRY_MS = 5_000


class StoreNotices(QObject):
    noticed = Signal(object)
    """Queued, since a notice can come before there is a window, or in the middle of a save."""

    def __init__(self) -> None:
        super().__init__()
        self.window: MainWindow
        self.retry = QTimer(self, interval=_RETRY_MS)
        self.retry.timeout.connect(self._flush)
        self._told_cannot_save = False
        self.noticed.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def _flush(self) -> None:
        self.window.services.store.flush()

    def _show(self, notice: Notice) -> None:
        if not self.window.isVisible():
            return
        match notice.trouble:
            case Trouble.CANNOT_SAVE:
                self.retry.start()
                self._say_cannot_save(notice.detail)
            case Trouble.SAVING_AGAIN:
                self.retry.stop()
                self.window.play_page.say(tr("Your games are being saved again."))
            case Trouble.TOO_NEW:
                text = tr(
                    "They are left untouched in {file}\nYou can play, but nothing is saved until you upgrade.",
                    file=notice.detail,
                )
                self._tell(tr("Your saved games are from a newer Cardgames"), text)
            case Trouble.UNREADABLE_GAME:
                game = game_name(notice.detail)
                text = tr("Your game of {game} was set aside. Everything else is as it was.", game=game)
                self._tell(tr("A saved game cannot be read"), text)
            case Trouble.DAMAGED:
                self._offer_backup()

    def _say_cannot_save(self, cause: str) -> None:
        title = tr("Your games cannot be saved just now")
        if self._told_cannot_save:
            self.window.play_page.say(title)
            return
        self._told_cannot_save = True
        text = tr(
            "You can go on playing. Everything is saved as soon as that is possible again, "
            "if Cardgames is still open."
        )
        self._tell(title, f"{text}\n\n{self.window.services.store.path.parent}\n{cause}")

    def _offer_backup(self) -> None:
        from cardgames.shell.data_files import recover

        window, store = self.window, self.window.services.store
        window.save_everything()  # the new store is empty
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
            choices.append(Choice(tr("Restore"), partial(recover, window, store, window.reload)))
            choices.append(Choice(tr("Start afresh"), partial(recovery.close_offer, store.path)))
        else:
            lines.append(tr("There is no automatic backup, so your record starts afresh."))
        self._tell(title, "\n\n".join(lines), *choices)

    def _tell(self, title: str, text: str, *choices: Choice) -> None:
        from cardgames.shell.dialogs.ask import tell

        tell(self.window, title, text, *choices)
