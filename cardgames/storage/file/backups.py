"""Backups of the store."""

import os
import sqlite3
import threading
import time
from contextlib import closing, suppress
from datetime import datetime
from itertools import pairwise
from pathlib import Path

from cardgames.storage.file import database, merging
from cardgames.storage.file.database import FAILURES, BadFile, FileFault

SUFFIX = ".cardgames"
MAX_BACKUP_BYTES = 2**30
GENERATIONS = 3
_BYTES_PER_HOUR = 20_000_000


def unused_path(directory: Path, label: str, suffix: str = SUFFIX) -> Path:
    stem = f"{label}-{datetime.now():%Y%m%d-%H%M%S}"
    path, count = directory / f"{stem}{suffix}", 1
    while path.exists():
        count += 1
        path = directory / f"{stem}-{count}{suffix}"
    return path


def read_backup(path: Path) -> sqlite3.Connection:
    """A checked, up-to-date copy of a backup, in memory. Raises BadFile or OSError."""
    if path.stat().st_size > MAX_BACKUP_BYTES:
        raise BadFile(FileFault.TOO_LARGE)
    if not path.is_file():
        raise BadFile(FileFault.FOREIGN)
    with closing(database.open_for_reading(path)) as source:
        return database.checked_in_memory(source)


class AutomaticBackups:
    """A few generations of copies. A new one must check out, and hold every result that the others hold."""

    def __init__(self, directory: Path, store_in_use: threading.Lock) -> None:
        names = ["automatic", *(f"automatic-{age}" for age in range(2, GENERATIONS + 1))]
        self._generations = [directory / f"{name}{SUFFIX}" for name in names]
        self._on_offer = directory / f"offered{SUFFIX}"  # where format 1 kept one after damage
        self._store_in_use = store_in_use
        self._thread: threading.Thread | None = None
        self.found_fault = False
        """The store is damaged, or lacks something that a backup has."""

    @property
    def files(self) -> list[Path]:
        """The newest first."""
        return [path for path in (*self._generations, self._on_offer) if os.path.isfile(path)]  # noqa: PTH113

    def are_ahead_of(self, db: sqlite3.Connection) -> bool:
        """A quick look, for a store that was exchanged for an older one while the app was closed."""
        for path in self.files:
            with suppress(*FAILURES), closing(database.open_for_reading(path)) as backup:
                if _is_ahead(backup, db):
                    return True
        return False

    def start(self, db: sqlite3.Connection, just_merged: bool = False) -> bool:
        """Begin one in the background, unless one is under way."""
        if self._thread and self._thread.is_alive():
            return False
        self._thread = threading.Thread(target=self._write, args=[db, just_merged], name="backup")
        self._thread.start()
        return True

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def forget(self) -> None:
        """They hold what the player has just reset or restored over."""
        self.wait()
        for path in self.files:
            path.unlink()

    def _is_due(self) -> bool:
        """A small store is copied every time. One of many years takes seconds, so it is copied less often."""
        if not self._generations[0].exists():
            return True
        last = self._generations[0].stat()
        return abs(time.time() - last.st_mtime) >= last.st_size // _BYTES_PER_HOUR * 3600

    def _write(self, db: sqlite3.Connection, just_merged: bool) -> None:
        try:
            if just_merged or self._is_due():
                with database.replacing(self._generations[0]) as draft:
                    database.copy_into(db, draft, self._store_in_use)
                    if not just_merged and self._hold_more_than(draft):
                        raise BadFile(FileFault.DAMAGED)
                    self._make_room(draft.stat().st_size)
        except FAILURES as error:
            # Anything else is the disk's trouble, which the next save reports.
            self.found_fault = database.is_damage(error)

    def _hold_more_than(self, draft: Path) -> bool:
        with closing(database.open_for_reading(draft)) as new:
            accounted_for = merging.ids(new) | merging.ids(new, f"({merging.REMOVED})")
        return any(not _results_in(path) <= accounted_for for path in self.files)

    def _make_room(self, size: int) -> None:
        kept = self._generations[: max(2, MAX_BACKUP_BYTES // size)]
        for path in (*self._generations[len(kept) :], self._on_offer):
            path.unlink(missing_ok=True)
        for older, newer in pairwise(reversed(kept)):
            if newer.exists():
                newer.replace(older)


def _results_in(path: Path) -> set[str]:
    try:
        with closing(database.open_for_reading(path)) as db:
            return merging.ids(db)
    except FAILURES:
        with closing(merging.read(path).db) as db:  # if that raises too, it is not to be replaced
            return merging.ids(db)


def _is_ahead(backup: sqlite3.Connection, store: sqlite3.Connection) -> bool:
    """By its last result, by how far its games under way have come, or by the tables that only grow."""
    last = backup.execute("SELECT id FROM results ORDER BY position DESC LIMIT 1").fetchone()
    known = f"SELECT id FROM results WHERE id = ? UNION ALL {merging.REMOVED} AND id = ?"
    if last and not store.execute(known, last * 2).fetchone():
        return True
    lengths = "SELECT id, length(record) FROM in_progress"
    here = dict(store.execute(lengths).fetchall())
    if any(length > here.get(game, length) for game, length in backup.execute(lengths)):
        return True
    sizes = ("SELECT total(times) FROM removals", "SELECT coalesce(max(rowid), 0) FROM known_deals")
    return any(backup.execute(size).fetchone() > store.execute(size).fetchone() for size in sizes)
