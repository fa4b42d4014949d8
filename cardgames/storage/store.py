"""The one SQLite store.

Whatever goes wrong with its file has one remedy: put everything that can be read together in memory, and write
that out. While the disk refuses, the copy in memory is the store.
"""

import shutil
import sqlite3
import threading
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import closing, suppress
from enum import Enum, auto
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from cardgames.storage.file import backups, database, merging
from cardgames.storage.file.database import FAILURES, BadFile, FileFault

Statement = tuple[str, Sequence[Any]]


class Trouble(Enum):
    CANNOT_SAVE = auto()
    SAVING_AGAIN = auto()
    DAMAGED = auto()  # and rebuilt; the detail is where the damaged file is kept
    REWRITTEN = auto()  # it was missing, or had been replaced
    TOO_NEW = auto()
    UNREADABLE_GAME = auto()


class Notice(NamedTuple):
    trouble: Trouble
    detail: str = ""


class Worth(Enum):
    SMALL = auto()
    GAME = auto()  # quitting asks before it is lost
    RESULT = auto()  # the same, and its save waits for the disk


class Store:
    """Statements must be safe to run twice: all those of this run are run again over a rebuilt store."""

    def __init__(self, directory: Path, notify: Callable[[Notice], None]) -> None:
        self.path = directory / database.STORE_NAME
        self.notify = notify
        self._in_use = threading.Lock()  # a backup shares the connection
        self._backups = backups.AutomaticBackups(directory, self._in_use)
        self._written: dict[Hashable, list[Statement]] = {}
        self._unsaved: dict[Hashable, Worth] = {}
        self._backup_due = False
        self._db = database.in_memory()
        self._on_disk = True
        self._signature: object = None  # of the file as we left it
        self._open()

    @property
    def has_unsaved_games(self) -> bool:
        return any(worth is not Worth.SMALL for worth in self._unsaved.values())

    @property
    def is_disturbed(self) -> bool:
        """The file at its path is not the one that it wrote, or a backup has found fault with it."""
        return self._on_disk and (
            self._backups.found_fault or database.signature(self.path) != self._signature
        )

    def query(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        if self.is_disturbed:
            self._rebuild()
        try:
            with self._in_use:
                return self._db.execute(sql, parameters).fetchall()
        except FAILURES as error:
            self._recover(error)
            with self._in_use:
                return self._db.execute(sql, parameters).fetchall()

    def write(self, key: Hashable, statements: list[Statement], worth: Worth = Worth.SMALL) -> None:
        """Commit the statements as one transaction. They supersede earlier ones under `key`."""
        if self.is_disturbed:
            self._rebuild()
        try:
            self._commit(self._db, [statements], durable=worth is Worth.RESULT)
        except FAILURES as error:
            self._recover(error)
            self._commit(self._db, [statements])
        self._written.pop(key, None)
        self._written[key] = statements
        self._backup_due = True
        if not self._on_disk:
            self._unsaved.pop(key, None)
            self._unsaved[key] = worth

    def flush(self) -> None:
        """Make sure, if the disk allows, that the file holds everything."""
        if self._on_disk:
            if self.is_disturbed:
                self._rebuild()
            return
        if self._signature is None or database.signature(self.path) != self._signature:
            self._rebuild()
        else:
            self._catch_up()
        if self._on_disk:
            self.notify(Notice(Trouble.SAVING_AGAIN))

    def back_up_soon(self) -> None:
        if self._on_disk and self._backup_due and self._backups.start(self._db):
            self._backup_due = False

    def wait_for_backup(self) -> None:
        self._backups.wait()

    def back_up(self, target: Path) -> None:
        self._backups.wait()
        self.flush()
        try:
            database.write_copy(self._db, target)
        except BadFile:
            self._rebuild()
            database.write_copy(self._db, target)

    def reset(self) -> Path:
        """Forget every finished game. Returns the copy of what was there."""
        kept = self._keep_copy("before-reset")
        whole = database.in_memory(self._db)
        merging.mark_removed(whole, merging.ids(whole))
        self._replace_with(whole)
        return kept

    def restore(self, backup: sqlite3.Connection) -> Path:
        """Replace everything but which deals the player knows. Returns the copy of what was replaced."""
        kept = self._keep_copy("before-restore")
        whole = database.in_memory(backup)
        with whole:
            whole.executemany(merging.COUNT_REMOVAL, self._db.execute("SELECT * FROM removals"))
            known = self._db.execute("SELECT * FROM known_deals")
            whole.executemany("INSERT OR IGNORE INTO known_deals VALUES (?, ?, ?, ?)", known)
        before, after = (merging.ids(db) | merging.ids(db, "in_progress") for db in (self._db, whole))
        merging.mark_removed(whole, before - after)
        merging.mark_removed(whole, after, removed=False)
        self._replace_with(whole)
        return kept

    def close(self) -> None:
        self._backups.wait()
        self.flush()
        self.back_up_soon()
        self._backups.wait()
        if self.is_disturbed:
            self._rebuild()
            self._backups.wait()
        self._db.close()

    def _open(self) -> None:
        try:
            upgrading = database.is_format_1(self.path)
            self._connect()
            if upgrading:
                self._honour_resets_of_format_1()
            behind = self._backups.are_ahead_of(self._db)
        except FAILURES:
            behind = True
        if behind:
            self._rebuild()

    def _connect(self) -> None:
        db = database.open_for_writing(self.path)
        self._db.close()
        self._db, self._on_disk, self._signature = db, True, database.signature(self.path)
        self._unsaved.clear()

    def _honour_resets_of_format_1(self) -> None:
        """It kept no removals, and its automatic backup could lag behind a reset or a restore."""
        kept = self.path.parent.glob(f"before-re*{backups.SUFFIX}")
        for copy in merging.read_all(filter(database.is_format_1, kept)):
            with closing(copy.db):
                merging.mark_removed(self._db, merging.ids(copy.db) - merging.ids(self._db))
        self._signature = database.signature(self.path)

    def _commit(
        self, db: sqlite3.Connection, batches: Iterable[list[Statement]], durable: bool = False
    ) -> None:
        """A move does not wait for the disk, which can take several frames. A kill cannot harm it either way."""
        with self._in_use:
            db.execute(f"PRAGMA synchronous = {'FULL' if durable else 'OFF'}")
            try:
                with db:
                    for statements in batches:
                        for sql, parameters in statements:
                            db.execute(sql, parameters)
            finally:
                if self._on_disk:
                    self._signature = database.signature(self.path)

    def _recover(self, error: Exception) -> None:
        if database.is_our_mistake(error) and not self.is_disturbed:
            raise error
        if database.is_damage(error) or self.is_disturbed:
            self._rebuild()
        else:
            self._gather(merging.read_all([self.path]))
            self._on_disk = False
            self.notify(Notice(Trouble.CANNOT_SAVE, cause(error)))

    def _catch_up(self) -> None:
        with suppress(*FAILURES):
            try:
                with closing(database.open_for_writing(self.path)) as disk:
                    self._commit(disk, [self._written[key] for key in self._unsaved], durable=True)
            finally:
                self._signature = database.signature(self.path)
            self._connect()

    def _rebuild(self, quietly: bool = False) -> None:
        was_on_disk, had_copies = self._on_disk, self._signature is not None or bool(self._backups.files)
        at_path, trouble = [], None
        try:
            at_path.append(merging.read(self.path))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except FAILURES as error:
            trouble = error  # what cannot be read must not be replaced
        self._gather(at_path)
        self._on_disk, self._signature = False, None
        try:
            if trouble:
                raise trouble
            aside = self._install(self._db, keep_old=bool(at_path) and not at_path[0].sound)
        except FAILURES as error:
            too_new = isinstance(error, BadFile) and error.fault is FileFault.TOO_NEW
            if was_on_disk:
                self.notify(
                    Notice(Trouble.TOO_NEW, str(self.path))
                    if too_new
                    else Notice(Trouble.CANNOT_SAVE, cause(error))
                )
            return
        if aside:
            self.notify(Notice(Trouble.DAMAGED, str(aside)))
        elif had_copies and was_on_disk and not quietly:
            self.notify(Notice(Trouble.REWRITTEN))
        if had_copies or aside:
            self._backups.start(self._db, just_merged=True)

    def _gather(self, at_path: Iterable[merging.Copy]) -> None:
        """Go on with a copy in memory of all that can be read."""
        self._backups.wait()
        self._backups.found_fault = False
        whole = merging.of(chain(merging.read_open(self._db), at_path, merging.read_all(self._backups.files)))
        with whole:
            for statements in self._written.values():
                for statement in statements:
                    whole.execute(*statement)
        merging.tidy(whole)
        self._db.close()
        self._db = whole

    def _install(self, whole: sqlite3.Connection, keep_old: bool = False) -> Path | None:
        """Make this the store, in one step. Returns where the file before it is kept."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        aside = backups.unused_path(self.path.parent, "damaged", self.path.suffix) if keep_old else None
        with database.replacing(self.path) as draft:
            database.copy_into(whole, draft)
            if whole is not self._db:
                self._db.close()  # Windows replaces no open file
                self._db, self._on_disk, self._signature = whole, False, None
            for suffix in ("", *database.SIDECARS):
                if aside and Path(f"{self.path}{suffix}").exists():
                    shutil.copyfile(f"{self.path}{suffix}", f"{aside}{suffix}")
            for suffix in database.SIDECARS:
                Path(f"{self.path}{suffix}").unlink(missing_ok=True)
        self._connect()
        return aside

    def _keep_copy(self, label: str) -> Path:
        """A backup beside the store, of all that is about to be replaced."""
        self._rebuild(quietly=True)
        if not self._on_disk:
            raise OSError(f"{self.path} cannot be written")
        kept = backups.unused_path(self.path.parent, label)
        self.back_up(kept)
        return kept

    def _replace_with(self, whole: sqlite3.Connection) -> None:
        merging.tidy(whole)
        try:
            self._install(whole)
        finally:
            if whole is not self._db:
                whole.close()
        removals = self._db.execute("SELECT * FROM removals")
        self._written = {"removals": [(merging.COUNT_REMOVAL, row) for row in removals]}
        with suppress(OSError):  # one that stays does no harm while the removals are known
            self._backups.forget()
        self._backups.start(self._db, just_merged=True)


def cause(error: Exception) -> str:
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)
