"""One window for each data directory: a second launch hands its request to the first, and ends."""

import ctypes
import json
import os
import sqlite3
import sys
import time
import zlib
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from cardgames.core.dealer import FIRST_DEAL, LAST_DEAL
from cardgames.games import GAMES

_PATIENCE_STEPS, _STEP_MS = 100, 100
_WAYLAND_TOKEN = "XDG_ACTIVATION_TOKEN"
_ANY_PROCESS = -1


class SingleInstance(QObject):
    requested = Signal(object, object)  # game and deal, each of which may be None

    def __init__(self, directory: Path) -> None:
        super().__init__()
        with suppress(OSError):
            directory.mkdir(parents=True, exist_ok=True)
        name = f"cardgames-{zlib.crc32(bytes(directory.resolve())):08x}"
        # Qt would put the socket in TMPDIR, on which two launches need not agree.
        self._name = name if sys.platform == "win32" else f"/tmp/{name}"
        self._lock_file = directory / "running.lock"
        self._held = ExitStack()

    def claim(self, game_id: str | None, deal: int | None) -> bool:
        """True if this process is to open the window. Raises TimeoutError if the first one is deaf."""
        for _ in range(_PATIENCE_STEPS):  # the first may still be starting, or just closing
            try:
                self._lock()
                return True
            except sqlite3.Error as error:
                if self._hand_over(game_id, deal):
                    return False
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    return True  # a read-only directory takes no lock
            time.sleep(_STEP_MS / 1000)
        raise TimeoutError

    def listen(self) -> None:
        QLocalServer.removeServer(self._name)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        self._server.listen(self._name)

    def stop_listening(self) -> None:
        if hasattr(self, "_server"):
            self._server.close()

    def release(self) -> None:
        self._held.close()

    def _lock(self) -> None:
        """SQLite's lock is the system's own: it dies with the process and, unlike QLockFile, writes nothing."""
        lock = self._held.enter_context(closing(sqlite3.connect(self._lock_file, timeout=0)))
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")

    def _hand_over(self, game_id: str | None, deal: int | None) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_STEP_MS):
            return False
        # Only the program that the player just started may come to the front. It passes that right on.
        if sys.platform == "win32":
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket.write(json.dumps([game_id, deal, os.environ.get(_WAYLAND_TOKEN, "")]).encode() + b"\n")
        return socket.waitForBytesWritten(1000)

    def _accept(self) -> None:
        socket = self._server.nextPendingConnection()
        socket.readyRead.connect(self._read)
        socket.disconnected.connect(socket.deleteLater)

    def _read(self) -> None:
        socket = cast(QLocalSocket, self.sender())
        if socket.canReadLine():
            with suppress(ValueError, TypeError):
                game_id, deal, token = json.loads(bytes(socket.readLine(4096).data()))
                if token:
                    os.environ[_WAYLAND_TOKEN] = token  # Qt spends it on the next `activateWindow`
                if game_id in (None, *GAMES) and (deal is None or FIRST_DEAL <= deal <= LAST_DEAL):
                    self.requested.emit(game_id, deal)
