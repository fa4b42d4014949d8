"""One window for each data directory: a second launch hands its request to the first, and ends."""

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QLockFile, QObject, QThread, Signal

from cardgames.core.dealer import FIRST_DEAL, LAST_DEAL
from cardgames.games import GAMES

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalSocket

_PATIENCE_STEPS, _STEP_MS = 100, 100


class SingleInstance(QObject):
    requested = Signal(object, object)  # game and deal, each of which may be None

    def __init__(self, directory: Path) -> None:
        super().__init__()
        with suppress(OSError):
            directory.mkdir(parents=True, exist_ok=True)
        self._name = f"cardgames-{zlib.crc32(bytes(directory.resolve())):08x}"
        self._lock = QLockFile(str(directory / "running.lock"))
        self._lock.setStaleLockTime(1)  # the system's own lock on the file says whether its owner lives

    def claim(self, game: str | None, deal: int | None) -> bool:
        """True if this process is to open the window. Raises TimeoutError if the first one is deaf."""
        for _ in range(_PATIENCE_STEPS):  # the first may still be starting, or just closing
            if self._lock.tryLock(0):
                return True
            if self._hand_over(game, deal):
                return False
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                return True  # a full or read-only directory takes no lock
            QThread.msleep(_STEP_MS)
        raise TimeoutError

    def listen(self) -> None:
        from PySide6.QtNetwork import QLocalServer

        QLocalServer.removeServer(self._name)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        self._server.listen(self._name)

    def stop_listening(self) -> None:
        if hasattr(self, "_server"):
            self._server.close()

    def release(self) -> None:
        self._lock.unlock()

    def _hand_over(self, game: str | None, deal: int | None) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_STEP_MS):
            return False
        socket.write(json.dumps([game, deal]).encode() + b"\n")
        return socket.waitForBytesWritten(1000)

    def _accept(self) -> None:
        socket = self._server.nextPendingConnection()
        socket.readyRead.connect(self._read)
        socket.disconnected.connect(socket.deleteLater)

    def _read(self) -> None:
        socket = cast("QLocalSocket", self.sender())
        if socket.canReadLine():
            with suppress(ValueError, TypeError):
                game, deal = json.loads(bytes(socket.readLine(200).data()))
                if game in (None, *GAMES) and (deal is None or FIRST_DEAL <= deal <= LAST_DEAL):
                    self.requested.emit(game, deal)
