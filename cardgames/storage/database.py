"""Opening, checking and copying store files."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum
from pathlib import Path, PurePath
from urllib.parse import quote

from cardgames.storage import schema

STORE_NAME = "cardgames.sqlite"
SIDECARS = ("-wal", "-shm", "-journal")
_LOCK_WAIT_SECONDS = 0.1
_UNLOCKED_VFS = "win32-none" if os.name == "nt" else "unix-none"


class FileFault(Enum):
    FOREIGN = "not a Cardgames file"
    DAMAGED = "damaged"
    TOO_NEW = "from a newer version of Cardgames"
    TOO_LARGE = "too large to be a Cardgames backup"


class BadFile(Exception):
    def __init__(self, fault: FileFault) -> None:
        super().__init__(fault.value)
        self.fault = fault


FAILURES = (BadFile, sqlite3.Error, OSError, UnicodeDecodeError)


def is_damage(error: Exception) -> bool:
    """Tells a broken file from a passing trouble, such as a full disk or a lock."""
    if isinstance(error, BadFile):
        return error.fault is not FileFault.TOO_NEW
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    undecodable = isinstance(error, UnicodeDecodeError) or "Could not decode" in str(error)
    return undecodable or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_our_mistake(error: Exception) -> bool:
    """Wrong SQL or a wrong value, as against anything that a disk or a file can do."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    ours = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_RANGE)
    return isinstance(error, sqlite3.Error) and code in ours and not is_damage(error)


def uri(path: PurePath, options: str) -> str:
    """With no host part: `as_uri` puts a network path's server there, and SQLite refuses that."""
    text = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{'' if text.startswith('/') else '/'}{text}?{options}"


def open_for_writing(path: Path) -> sqlite3.Connection:
    """The store at `path`, made if it is missing. Nothing is written to a file that fails the checks."""
    if path.exists():
        open_for_reading(path).close()
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        for suffix in SIDECARS:
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        with closing(in_memory()) as empty:
            write_copy(empty, path)  # whole or not at all, so that an empty file always means damage
    db = sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS)
    with _closed_on_error(db):
        if schema.version_of(db) < schema.current_version():
            write_copy(db, path.with_name(f"before-upgrade-{schema.version_of(db)}.cardgames"))
            schema.migrate(db)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        # A checkpoint waits for the disk. The end of each game makes one, so that a move need not.
        db.execute("PRAGMA wal_autocheckpoint = 20000")
        db.execute("PRAGMA journal_size_limit = 4000000")
    return db


def open_for_reading(path: Path) -> sqlite3.Connection:
    if path.stat().st_size == 0:
        raise BadFile(FileFault.DAMAGED)
    try:
        return _checked(path, "mode=ro")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise
        # Even reading a WAL store needs a scratch file, which a full or read-only directory cannot give.
        log = Path(f"{path}-wal")
        if log.exists() and log.stat().st_size:  # the latest moves are there, and "immutable" would skip them
            return _checked(path, f"mode=ro&vfs={_UNLOCKED_VFS}", "PRAGMA locking_mode = EXCLUSIVE")
        return _checked(path, "immutable=1")


def _checked(path: Path, options: str, first: str = "") -> sqlite3.Connection:
    db = sqlite3.connect(uri(path.absolute(), options), uri=True, timeout=2)
    with _closed_on_error(db):
        try:
            db.execute(first)
            if db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
                raise BadFile(FileFault.FOREIGN)
            if schema.version_of(db) > schema.current_version():
                raise BadFile(FileFault.TOO_NEW)
            if schema.version_of(db) < 1 or not schema.has_expected_tables(db):
                raise BadFile(FileFault.DAMAGED)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            code = getattr(error, "sqlite_errorcode", None)
            if code == sqlite3.SQLITE_NOTADB:
                raise BadFile(FileFault.FOREIGN) from error
            if is_damage(error) or code == sqlite3.SQLITE_ERROR:
                raise BadFile(FileFault.DAMAGED) from error
            raise
    return db


def _check_every_page(db: sqlite3.Connection) -> None:
    try:
        sound = db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        sound = False
    if not sound:
        raise BadFile(FileFault.DAMAGED)


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """An up-to-date store that no file backs: a copy of `source`, or empty."""
    db = sqlite3.connect(":memory:")
    with _closed_on_error(db):
        if source is not None:
            source.backup(db)
        schema.migrate(db)
    return db


def checked_in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    # The copy is checked and not the source, because SQLite skips the CHECK clauses of a read-only file.
    db = in_memory(source)
    with _closed_on_error(db):
        _check_every_page(db)
    return db


def write_copy(db: sqlite3.Connection, target: Path) -> None:
    """Write the store as one checked, self-contained file."""
    with replacing(target) as draft, closing(sqlite3.connect(draft)) as copy:
        db.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        _check_every_page(copy)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A scratch path that takes the target's place only once it is complete and on the disk."""
    draft = target.with_name(f".{target.name}.part")
    try:
        draft.unlink(missing_ok=True)
        draft.touch()  # an OSError names its cause, where SQLite says only "unable to open"
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


@contextmanager
def _closed_on_error(db: sqlite3.Connection) -> Iterator[None]:
    try:
        yield
    except BaseException:
        db.close()
        raise
