"""Telling the player when the store or the program itself is in trouble."""

import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cardgames import __version__
from cardgames.i18n import day_text, tr
from cardgames.shell.dialogs.ask import tell
from cardgames.shell.names import game_name
from cardgames.shell.widgets import Choice
from cardgames.shell.window import MainWindow
from cardgames.storage.store import Notice, Trouble

_RETRY_MS = 5_000
_MAX_LOG_BYTES = 1_000_000


class Troubles(QObject):
    """Notices are queued, since they can come before there is a window, or in the middle of a save."""

    noticed = Signal(object)
    _failed = Signal(str)

    def __init__(self, log: Path) -> None:
        super().__init__()
        self.window: MainWindow
        self._log = log
        self._told_cannot_save = self._showing_error = False
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self.retry_saving)
        self.noticed.connect(self._show_notice, Qt.ConnectionType.QueuedConnection)
        self._failed.connect(self._show_error, Qt.ConnectionType.QueuedConnection)

    def retry_saving(self) -> None:
        self.window.services.store.flush()

    def on_exception(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """For sys.excepthook. The game is safe: it was saved before anything was shown."""
        report = "".join(traceback.format_exception(kind, error, trace))
        with suppress(OSError):
            if self._log.exists() and self._log.stat().st_size > _MAX_LOG_BYTES:
                self._log.replace(self._log.with_suffix(".old.log"))
            with self._log.open("a", encoding="utf-8") as log:
                log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Cardgames {__version__}\n{report}\n")
        self._failed.emit(f"{kind.__name__}: {error}"[:200])

    def _show_error(self, summary: str) -> None:
        if self._showing_error:
            return
        self._showing_error = True
        text = tr("Your game is still here. The details are in {file}", file=self._log)
        tell(self.window, tr("Something went wrong"), f"{text}\n\n{summary}").finished.connect(self._carry_on)

    def _carry_on(self) -> None:
        self._showing_error = False
        self.window.redraw()

    def _show_notice(self, notice: Notice) -> None:
        match notice.trouble:
            case Trouble.CANNOT_SAVE:
                self._retry.start()
                if not self._told_cannot_save:
                    self._told_cannot_save = True
                    text = tr(
                        "You can go on playing. Everything is saved as soon as that is possible again, "
                        "if Cardgames is still open."
                    )
                    tell(self.window, tr("Your games cannot be saved just now"), f"{text}\n\n{notice.detail}")
            case Trouble.SAVING_AGAIN:
                self._retry.stop()
                self.window.play_page.say(tr("Your games are being saved again."))
            case Trouble.TOO_NEW:
                text = tr(
                    "They are left untouched in {file}\nYou can play, but nothing is saved until you upgrade.",
                    file=notice.detail,
                )
                tell(self.window, tr("Your saved games are from a newer Cardgames"), text)
            case Trouble.UNREADABLE_GAME:
                text = tr(
                    "Your game of {game} was set aside. Everything else is as it was.",
                    game=game_name(notice.detail),
                )
                tell(self.window, tr("A saved game cannot be read"), text)
            case Trouble.DAMAGED:
                self._offer_backup(notice)

    def _offer_backup(self, notice: Notice) -> None:
        from cardgames.shell.data_files import restore

        window, backup = self.window, notice.backup
        for host in window.hosts.values():
            host.save()
        title, text = (
            tr("Your saved games were damaged"),
            tr("The damaged file is kept as {file}", file=notice.detail),
        )
        if backup is None:
            tell(
                window,
                title,
                text + "\n\n" + tr("There is no automatic backup, so your record starts afresh."),
            )
            return

        being_played = [
            game for game, host in window.hosts.items() if host.in_progress and host.in_progress.has_moves
        ]

        def after_restoring() -> None:
            for host in window.hosts.values():
                if host.game in being_played:  # newer than any in the backup
                    host.save()
            window.reload()

        made = datetime.fromtimestamp(backup.stat().st_mtime)
        offer = tr(
            "There is an automatic backup from {day}, {time}.", day=day_text(made), time=f"{made:%H:%M}"
        )
        use_it = Choice(
            tr("Restore"), lambda: restore(window, window.services.store, backup, after_restoring)
        )
        tell(window, title, f"{text}\n\n{offer}", use_it, Choice(tr("Start afresh")))
