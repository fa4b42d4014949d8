"""One window for each data directory: a second launch hands its request to the first, and ends."""

import ctypes
import json
import os
import stat
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import cast

from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from cardgames.core.dealer import FIRST_DEAL, LAST_DEAL
from cardgames.games import GAMES

_PATIENCE_STEPS, _STEP_MS = 100, 100
_WAYLAND_TOKEN = "XDG_ACTIVATION_TOKEN"
_ANY_PROCESS = -1
# Not XDG_RUNTIME_DIR or TMPDIR, on which two launches need not agree.
_SOCKET_FOLDERS = ("/run/user/{user}/cardgames", "/tmp/cardgames-{user}")


class SingleInstance(QObject):
    """A lock file decides which launch is the first. Later ones reach it through a local socket."""

    requested = Signal(object, object)
    """Emitted with the game's id and the deal that a later launch asked for. Either may be None."""

    def __init__(self, directory: Path) -> None:
        super().__init__()
        with suppress(OSError):
            directory.mkdir(parents=True, exist_ok=True)
        name = f"cardgames-{zlib.crc32(bytes(directory.resolve())):08x}"
        self._name = name if sys.platform == "win32" else str(_socket_folder(directory) / name)
        self._directory, self._server = directory, QLocalServer(self)
        self._lock_file = QLockFile(str(directory / "running.lock"))

    def claim(self, game_id: str | None, deal: int | None) -> bool:
        """True if this process is to open the window. Raises TimeoutError if the first does not answer."""
        for _ in range(_PATIENCE_STEPS):  # the first may still be starting, or just closing
            if self._hand_over(game_id, deal):  # first, since the lock goes if its folder is deleted
                return False
            if self._lock():
                return True
            time.sleep(_STEP_MS / 1000)
        raise TimeoutError

    def listen(self) -> None:
        QLocalServer.removeServer(self._name)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        self._server.listen(self._name)

    def stop_listening(self) -> None:
        self._server.close()

    def release(self) -> None:
        self._lock_file.unlock()

    def _lock(self) -> bool:
        """False only if another process has the lock. A read-only or full disk takes none, and play goes on."""
        if not os.access(self._directory, os.W_OK) or self._lock_file.tryLock(0):
            return True
        return self._lock_file.error() != QLockFile.LockError.LockFailedError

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


def _socket_folder(data_directory: Path) -> Path:
    """A folder that only this user can enter.

    The data directory comes last, since its path may be too long for a socket's.
    """
    if sys.platform != "win32":
        for folder in (Path(each.format(user=os.getuid())) for each in _SOCKET_FOLDERS):
            with suppress(OSError):
                folder.mkdir(mode=stat.S_IRWXU, exist_ok=True)
                facts = folder.lstat()
                is_shared = facts.st_mode & (stat.S_IRWXG | stat.S_IRWXO)
                if stat.S_ISDIR(facts.st_mode) and facts.st_uid == os.getuid() and not is_shared:
                    return folder
    return data_directory
