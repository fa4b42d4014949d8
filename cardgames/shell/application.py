"""Wires the store, the settings and the window together, and runs them."""

import gc
import signal
import sys
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from cardgames.paths import APP_NAME, data_directory
from cardgames.play.clock import AwakeClock
from cardgames.play.preferences import Preferences
from cardgames.play.sounds import Speaker
from cardgames.scene import accessibility
from cardgames.shell.crashes import CrashReporter
from cardgames.shell.services import Services
from cardgames.shell.single_instance import SingleInstance
from cardgames.shell.store_notices import StoreNotices
from cardgames.shell.window import MainWindow
from cardgames.storage.store import Store

_SETTLED_MS = 300


class Cardgames:
    """Everything that one run of the app owns. Tests replace some of the services."""

    def __init__(self, directory: Path, **services: Any) -> None:
        self.notices = StoreNotices()
        self.store = Store(directory, self.notices.noticed.emit)
        self.services = Services(self.store, Preferences(self.store), Speaker(), AwakeClock())._replace(
            **services
        )
        self.window = self.notices.window = MainWindow(self.services)
        self.notices.setParent(self.window)
        self.crashes = CrashReporter(self.window, directory / "errors.log")

    def show(self, game: str | None, deal: int | None) -> None:
        # Laid out before the cards are dealt, so that they are drawn once, at their real size.
        self.window.show()
        self.window.open(game, deal)

    def bring_forward(self, game: str | None, deal: int | None) -> None:
        window = self.window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        if (game or deal) and not QApplication.activeModalWidget():
            window.open(game, deal)

    def close(self) -> None:
        self.window.close()
        self.services.speaker.close()
        self.store.close()


def set_up(application: QApplication) -> None:
    application.setApplicationName(APP_NAME)
    application.setDesktopFileName(APP_NAME)
    accessibility.install()
    sys.setswitchinterval(0.0002)  # a search in the background hands the interpreter back at once


def run_window(game: str | None, deal: int | None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is saved, so Ctrl+C may simply end it

    application = QApplication([APP_NAME, "-style", "fusion"])
    instance = SingleInstance(data_directory())
    try:
        if not instance.claim(game, deal):
            return 0
    except TimeoutError:
        print("cardgames: it is already running, but does not answer", file=sys.stderr)
        return 1
    set_up(application)
    cardgames = Cardgames(data_directory())
    sys.excepthook = cardgames.crashes.excepthook
    instance.requested.connect(cardgames.bring_forward)
    cardgames.show(game, deal)

    def settle() -> None:
        cardgames.window.fill_bars()  # a window that opens minimised is not painted, but needs its icon
        gc.freeze()
        gc.enable()
        instance.listen()

    QTimer.singleShot(_SETTLED_MS, instance, settle)
    try:
        return application.exec()
    finally:
        instance.stop_listening()
        cardgames.close()
        instance.release()
