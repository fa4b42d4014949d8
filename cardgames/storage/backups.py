"""Backups of the store."""

import sqlite3
import threading
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

from cardgames.storage import database
from cardgames.storage.database import BadFile, FileFault

SUFFIX = ".cardgames"
MAX_BACKUP_BYTES = 2**30
_BYTES_PER_HOUR = 20_000_000


def unused_path(directory: Path, label: str, suffix: str = SUFFIX) -> Path:
    stem = f"{label}-{datetime.now():%Y%m%d-%H%M%S}"
    path, count = directory / f"{stem}{suffix}", 1
    while path.exists():
        count += 1
        path = directory / f"{stem}-{count}{suffix}"
    return path


def automatic_path(store: Path) -> Path:
    return store.with_name(f"automatic{SUFFIX}")


def read_backup(path: Path) -> sqlite3.Connection:
    """A checked, up-to-date copy of a backup, in memory. Raises BadFile or OSError."""
    if path.stat().st_size > MAX_BACKUP_BYTES:
        raise BadFile(FileFault.TOO_LARGE)
    if not path.is_file():
        raise BadFile(FileFault.FOREIGN)
    with closing(database.open_for_reading(path)) as source:
        return database.checked_in_memory(source)


class AutomaticBackup:
    """Keeps one recent copy of the store. Only a copy that checks out replaces the one before."""

    def __init__(self, store: Path) -> None:
        self._store = store
        self._path = automatic_path(store)
        self._thread: threading.Thread | None = None
        self.found_damage = False

    def start(self) -> bool:
        """Begin a backup in the background, unless one is under way."""
        if self._thread and self._thread.is_alive():
            return False
        self._thread = threading.Thread(target=self._write, name="backup")
        self._thread.start()
        return True

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _is_due(self) -> bool:
        """A small store is copied every time. One of many years takes seconds, so it is copied less often."""
        if not self._path.exists():
            return True
        last = self._path.stat()
        return abs(time.time() - last.st_mtime) >= last.st_size // _BYTES_PER_HOUR * 3600

    def _write(self) -> None:
        try:
            with closing(sqlite3.connect(database.uri(self._store.absolute(), "mode=rw"), uri=True)) as db:
                db.execute("PRAGMA wal_checkpoint(PASSIVE)")
                if self._is_due():
                    database.write_copy(db, self._path)
        except database.FAILURES as error:
            # Anything else is the disk's trouble, which the next save reports.
            self.found_damage = database.is_damage(error)
