"""The one SQLite store. What the disk refuses waits in memory until it can be written."""

import sqlite3
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from cardgames.storage import backups, database, recovery
from cardgames.storage.database import FAILURES, BadFile

Statement = tuple[str, Sequence[Any]]


class Trouble(Enum):
    CANNOT_SAVE = auto()
    SAVING_AGAIN = auto()
    DAMAGED = auto()
    TOO_NEW = auto()
    UNREADABLE_GAME = auto()


class Notice(NamedTuple):
    trouble: Trouble
    detail: str = ""


class Store:
    """Statements must be safe to run twice: those that wait are run in memory first and on the disk later."""

    def __init__(self, directory: Path, notify: Callable[[Notice], None]) -> None:
        self.path = directory / database.STORE_NAME
        self.notify = notify
        self._automatic = backups.AutomaticBackup(self.path)
        self._waiting: dict[Hashable, list[Statement]] = {}
        self._backup_due = False
        self._too_new = False
        self._on_disk = True
        self._open()

    @property
    def has_unsaved(self) -> bool:
        return bool(self._waiting) and not self._too_new

    def query(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        """The rows. A read that meets damage sets the store aside, as a write would."""
        try:
            return self._db.execute(sql, parameters).fetchall()
        except FAILURES as error:
            if database.is_our_mistake(error):
                raise
            self._recover(error)
            return self._db.execute(sql, parameters).fetchall()

    def write(self, key: Hashable, statements: list[Statement]) -> None:
        """Commit the statements as one transaction. They supersede any that still wait under `key`."""
        if not self._on_disk:
            _commit(self._db, [statements])
        self._waiting.pop(key, None)
        self._waiting[key] = statements
        self._backup_due = True
        self.flush()

    def flush(self) -> None:
        if not self._on_disk:
            self._return_to_disk()
            return
        try:
            if self._automatic.found_damage:
                raise BadFile(database.FileFault.DAMAGED)
            _commit(self._db, self._waiting.values())
            self._waiting.clear()
        except (*FAILURES, OverflowError) as error:
            if isinstance(error, OverflowError) or database.is_our_mistake(error):
                self._waiting.clear()  # it must not hold up later saves
                raise
            self._recover(error)

    def back_up_soon(self) -> None:
        if self._on_disk and self._backup_due and self._automatic.start():
            self._backup_due = False

    def back_up(self, target: Path) -> None:
        try:
            database.write_copy(self._db, target)
        except BadFile as damage:
            self._recover(damage)
            raise

    def keep_copy(self, label: str) -> Path:
        """A backup beside the store, of what is about to be replaced."""
        if not self._on_disk:
            raise OSError(f"{self.path} cannot be written")
        kept = backups.unused_path(self.path.parent, label)
        self.back_up(kept)
        return kept

    def restore(self, backup: sqlite3.Connection) -> Path:
        """Replace everything, in one transaction. Returns the copy of what was replaced."""
        try:
            kept = self.keep_copy("before-restore")
        except BadFile:
            kept = recovery.last_damaged(self.path) or self.path
            if not self._on_disk:
                raise
        self._automatic.wait()
        backup.backup(self._db)
        self._backup_due = True
        recovery.close_offer(self.path)
        return kept

    def recover(self) -> None:
        """Take the offered backup, and keep all that came after it."""
        with closing(recovery.pieced_together(self.path, since=self._db)) as whole:
            self.restore(whole)

    def close(self) -> None:
        self._automatic.wait()
        self.flush()
        self.back_up_soon()
        self._automatic.wait()
        self._db.close()

    def _open(self) -> None:
        try:
            if not self.path.exists():
                recovery.make_offer(self.path)
            self._db = database.open_for_writing(self.path)
            if recovery.offered_backup(self.path).exists():
                self.notify(Notice(Trouble.DAMAGED))
        except FAILURES as error:
            self._db = database.in_memory()
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        self._automatic.wait()
        self._automatic.found_damage = False
        self._db.close()
        if database.is_damage(error):
            try:
                recovery.set_aside(self.path)
                self.notify(Notice(Trouble.DAMAGED))
                self._db = database.open_for_writing(self.path)
                _commit(self._db, self._waiting.values())
                self._waiting.clear()
                return
            except FAILURES as second_error:
                self._db.close()
                error = second_error
        self._too_new = isinstance(error, BadFile) and error.fault is database.FileFault.TOO_NEW
        self._go_to_memory()
        self.notify(
            Notice(Trouble.TOO_NEW, str(self.path))
            if self._too_new
            else Notice(Trouble.CANNOT_SAVE, cause(error))
        )

    def _go_to_memory(self) -> None:
        self._on_disk = False
        try:
            with closing(database.open_for_reading(self.path)) as disk:
                self._db = database.checked_in_memory(disk)
        except FAILURES:
            self._db = database.in_memory()
        _commit(self._db, self._waiting.values())

    def _return_to_disk(self) -> None:
        if not self.has_unsaved:
            return
        disk = None
        with suppress(*FAILURES):
            disk = database.open_for_writing(self.path)
            _commit(disk, self._waiting.values())
            self._db, disk, self._on_disk = disk, self._db, True
            self._waiting.clear()
            self.notify(Notice(Trouble.SAVING_AGAIN))
        if disk:
            disk.close()


def cause(error: Exception) -> str:
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)


def _commit(db: sqlite3.Connection, batches: Iterable[list[Statement]]) -> None:
    with db:
        for statements in batches:
            for sql, parameters in statements:
                db.execute(sql, parameters)
