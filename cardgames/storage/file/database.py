"""Opening, checking and copying store files."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from enum import Enum
from pathlib import Path, PurePath
from urllib.parse import quote

from cardgames.storage.file import schema

STORE_NAME = "cardgames.sqlite"
SIDECARS = ("-wal", "-shm", "-journal")
HEADER_BYTES = 100
_WRITE_VERSION_AT = 18
_HIGHEST_LIKELY_VERSION = 99  # one above it is a damaged header
_LOCK_WAIT_SECONDS = 2  # `cardgames stats` holds a save up while it reads
_PAGES_A_STEP = 256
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


def signature(path: Path) -> object:
    """Differs once the file has been written, replaced or removed. Every commit changes SQLite's header."""
    try:
        with path.open("rb") as file:
            facts = os.fstat(file.fileno())
            return facts.st_dev, facts.st_ino, facts.st_size, facts.st_mtime_ns, file.read(HEADER_BYTES)
    except OSError:
        return None


def is_format_1(path: Path) -> bool:
    with suppress(*FAILURES), closing(open_for_reading(path)) as db:
        return schema.version_of(db) == 1
    return False


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Nothing is written to a file that fails the checks. The caller keeps threads from using it at once."""
    for suffix in SIDECARS:
        with suppress(
            OSError
        ):  # one that was made while the store was read-only stays so, and stops every save
            Path(f"{path}{suffix}").chmod(path.stat().st_mode)
    open_for_reading(path).close()
    db = sqlite3.connect(
        uri(path.absolute(), "mode=rw"), uri=True, timeout=_LOCK_WAIT_SECONDS, check_same_thread=False
    )
    with closed_on_error(db):
        if schema.version_of(db) < schema.current_version():
            write_copy(db, path.with_name(f"before-upgrade-{schema.version_of(db)}.cardgames"))
            schema.migrate(db)
        db.execute("PRAGMA journal_mode = DELETE")  # format 1 had WAL
    return db


def open_for_reading(path: Path) -> sqlite3.Connection:
    with path.open("rb") as file:
        header = file.read(HEADER_BYTES)
    if not header:
        raise BadFile(FileFault.DAMAGED)
    try:
        # After a kill, the first reader rolls the unfinished save back, which needs leave to write.
        db = _checked(path, "mode=rw" if Path(f"{path}-journal").exists() else "mode=ro")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise
        # Even reading a WAL store needs a scratch file, which a full or read-only directory cannot give.
        log = Path(f"{path}-wal")
        if log.exists() and log.stat().st_size:  # the latest moves are there, and "immutable" would skip them
            return _checked(path, f"mode=ro&vfs={_UNLOCKED_VFS}", "PRAGMA locking_mode = EXCLUSIVE")
        return _checked(path, "immutable=1")
    if header[_WRITE_VERSION_AT] > 2:  # SQLite would take it for read-only
        db.close()
        raise BadFile(FileFault.DAMAGED)
    return db


def _checked(path: Path, options: str, first: str = "") -> sqlite3.Connection:
    db = sqlite3.connect(uri(path.absolute(), options), uri=True, timeout=_LOCK_WAIT_SECONDS)
    with closed_on_error(db):
        try:
            db.execute(first)
            if db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
                raise BadFile(FileFault.FOREIGN)
            version = schema.version_of(db)
            if schema.current_version() < version <= _HIGHEST_LIKELY_VERSION:
                raise BadFile(FileFault.TOO_NEW)
            if not (1 <= version <= schema.current_version() and schema.has_tables_of(db, version)):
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
    with closed_on_error(db):
        if source is not None:
            source.backup(db)
        schema.migrate(db)
    return db


def checked_in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    # The copy is checked and not the source, because SQLite skips the CHECK clauses of a read-only file.
    db = sqlite3.connect(":memory:")
    with closed_on_error(db):
        source.backup(db)
        if not schema.has_tables_of(db, schema.version_of(db)):
            raise BadFile(FileFault.DAMAGED)
        _check_every_page(db)
        schema.migrate(db)
    return db


def write_copy(db: sqlite3.Connection, target: Path) -> None:
    """Write the store as one checked, self-contained file."""
    with replacing(target) as draft:
        copy_into(db, draft)


def copy_into(db: sqlite3.Connection, draft: Path, turn: "threading.Lock | None" = None) -> None:
    """From another thread, `db` is used only while that lock is held, and for a moment at a time."""

    def give_way(*_: int) -> None:
        if turn:
            turn.release()
            time.sleep(0.001)
            turn.acquire()

    with closing(sqlite3.connect(draft)) as copy:
        copy.execute("PRAGMA synchronous = OFF")  # `replacing` waits for the disk, once
        with turn or nullcontext():
            db.backup(copy, pages=_PAGES_A_STEP, progress=give_way)
        copy.execute("PRAGMA journal_mode = DELETE")
        _check_every_page(copy)
        if not schema.version_of(copy):
            raise BadFile(FileFault.DAMAGED)  # an emptied file is a sound database to SQLite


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
def closed_on_error(db: sqlite3.Connection) -> Iterator[None]:
    try:
        yield
    except BaseException:
        db.close()
        raise
