"""One window for each data directory: a second launch hands its request to the first, and ends."""

import ctypes
import errno
import json
import os
import sys
import time
import zlib
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from cardgames.core.dealer import FIRST_DEAL, LAST_DEAL
from cardgames.games import GAMES

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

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
            if self._hand_over(game_id, deal):  # first, since the lock goes if its folder is deleted
                return False
            if self._lock():
                return True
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

    def _lock(self) -> bool:
        """Locks that die with the process. A POSIX record lock would also go when a file chooser lists it."""
        try:
            file = self._held.enter_context(self._lock_file.open("ab"))
        except OSError:
            return True  # a read-only folder takes no lock
        try:
            if sys.platform == "win32":
                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            self._held.close()
            return error.errno in (errno.ENOLCK, errno.ENOTSUP)  # nor do some file systems
        return True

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
