"""The open store file, which knows whether anyone else has touched it."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from cardgames.storage.file import database, reading, schema
from cardgames.storage.file.faults import FAILURES, BadFile, FileFault


class _Signature(NamedTuple):
    """What changes when a file is written or replaced. Every commit changes SQLite's header."""

    identity: tuple[int, int]
    size: int
    modified: int
    header: bytes


class StoreConnection:
    """A connection for writing. Each of its transactions is on the disk when it returns, and none risks another."""

    def __init__(self, path: Path, in_use: threading.Lock) -> None:
        """Raises BadFile unless the file is of the current format, with no journal beside it to be played into it."""
        if reading.has_leftovers(path):
            raise BadFile(FileFault.DAMAGED)
        # Opened like this, a file of an older format cannot be changed by the look at it.
        with closing(database.open_store(path, database.FILE_ALONE)) as db:
            if schema.version_of(db) != schema.current_version():
                raise BadFile(FileFault.DAMAGED)
        self._path, self._in_use = path, in_use
        self.db = database.open_store(path, "mode=rw")
        with database.closed_on_error(self.db):
            # EXTRA also syncs the journal's removal, without which a commit could roll back. macOS needs fullfsync.
            self.db.executescript(
                "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON"
            )
            self._stamp, self._signature = _stamp_of(self.db), _signature_of(path)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._in_use:
            try:
                with self.db:
                    self.db.execute("BEGIN IMMEDIATE")
                    yield self.db
                    self.db.execute("UPDATE last_write SET stamp = hex(randomblob(12))")
                    stamp = _stamp_of(self.db)
                self._stamp = stamp
            finally:
                if not self._is_another_file():  # A sync program may have replaced it during the commit.
                    self._signature = _signature_of(self._path)

    def is_touched(self) -> bool:
        """A quick look: whether anything about the file at the path has changed since our last write."""
        return _signature_of(self._path) != self._signature or reading.has_leftovers(self._path)

    def has_same_contents(self) -> bool:
        """A slow look: whether the file is sound and still holds our last write, as after a mere `touch`."""
        now, then = _signature_of(self._path), self._signature
        if not (now and then and now.header == then.header) or reading.has_leftovers(self._path):
            return False
        with suppress(*FAILURES), closing(database.open_store(self._path, database.FILE_ALONE)) as db:
            database.check_every_page(db)
            return _stamp_of(db) == self._stamp
        return False

    def holds_a_lost_file(self) -> bool:
        """Whether its file has been deleted or replaced, and can safely be read through the connection still."""
        return self._is_another_file() and not reading.has_leftovers(self._path)

    def _is_another_file(self) -> bool:
        now, then = _signature_of(self._path), self._signature
        return now is None or then is None or now.identity != then.identity


def _stamp_of(db: sqlite3.Connection) -> object:
    return db.execute("SELECT stamp FROM last_write").fetchone()


def _signature_of(path: Path) -> _Signature | None:
    with suppress(OSError), path.open("rb") as file:
        facts = os.fstat(file.fileno())
        identity = facts.st_dev, facts.st_ino
        return _Signature(identity, facts.st_size, facts.st_mtime_ns, file.read(database.HEADER_BYTES))
    return None
