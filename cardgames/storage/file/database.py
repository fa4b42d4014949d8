"""Opening, checking and copying SQLite databases that hold a store."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from cardgames.storage.file import durable, schema
from cardgames.storage.file.faults import BadFile, FileFault, error_code, is_damage

Statement = tuple[str, Sequence[Any]]
"""SQL and its parameters."""

STORE_NAME = "cardgames.sqlite"
HEADER_BYTES = 100
IN_MEMORY, TEMPORARY_FILE = ":memory:", ""  # As SQLite names them.
FILE_ALONE = "immutable=1"  # Opens a file without a look at its locks or at any journal beside it.

_WRITE_VERSION_AT = 18  # In the header. With more than 2 there, SQLite takes the file for read-only.
_HIGHEST_LIKELY_VERSION = 99  # One above it is a damaged header.
_LOCK_WAIT_SECONDS = 2  # `cardgames stats` holds a save up while it reads.
_PAGES_A_STEP = 256
_SCRATCH_CACHE_KIB = 4_000


def uri(path: PurePath, options: str) -> str:
    """It has no host part: `as_uri` puts a network path's server there, and SQLite refuses that."""
    text = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{'' if text.startswith('/') else '/'}{text}?{options}"


def open_store(path: Path, options: str, first_sql: str = "") -> sqlite3.Connection:
    """Opens a store of any format that we know, with SQLite's URI options. Raises BadFile if it is none."""
    with path.open("rb") as file:
        header = file.read(HEADER_BYTES)
    if not header:
        raise BadFile(FileFault.DAMAGED)
    db = sqlite3.connect(
        uri(path.absolute(), options), uri=True, timeout=_LOCK_WAIT_SECONDS, check_same_thread=False
    )
    with closed_on_error(db):
        try:
            db.execute(first_sql)
            _check_format(db)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if error_code(error) == sqlite3.SQLITE_NOTADB:
                raise BadFile(FileFault.FOREIGN) from error
            if is_damage(error) or error_code(error) == sqlite3.SQLITE_ERROR:
                raise BadFile(FileFault.DAMAGED) from error
            raise
        if header[_WRITE_VERSION_AT] > 2:
            raise BadFile(FileFault.DAMAGED)
    return db


def _check_format(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
        raise BadFile(FileFault.FOREIGN)
    version = schema.version_of(db)
    if schema.current_version() < version <= _HIGHEST_LIKELY_VERSION:
        raise BadFile(FileFault.TOO_NEW)
    if not (1 <= version <= schema.current_version() and schema.has_tables_of(db, version)):
        raise BadFile(FileFault.DAMAGED)


def check_every_page(db: sqlite3.Connection) -> None:
    """Raises BadFile, or one of SQLite's own errors, if any page is damaged."""
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise BadFile(FileFault.DAMAGED)


def scratch(place: str = TEMPORARY_FILE) -> sqlite3.Connection:
    """A blank database that vanishes when it is closed, and is never synced.

    It lives in a small cache. SQLite moves what outgrows that to a temporary file, so memory stays bounded.
    """
    db = sqlite3.connect(place, uri=True, check_same_thread=False)
    db.executescript(f"PRAGMA cache_size = -{_SCRATCH_CACHE_KIB}; PRAGMA journal_mode = MEMORY")
    return db


def empty_store(place: str = TEMPORARY_FILE) -> sqlite3.Connection:
    db = scratch(place)
    schema.migrate(db)
    return db


def checked_copy(source: sqlite3.Connection) -> sqlite3.Connection:
    """A scratch copy in the current format. Raises BadFile if the source is damaged."""
    db = scratch()
    with closed_on_error(db), _damage_as_bad_file():
        source.backup(db)
        # The copy is checked and not the source, because SQLite skips the CHECK clauses of a read-only file.
        _check_format(db)
        check_every_page(db)
        schema.migrate(db)
    return db


def copy_pages(
    source: sqlite3.Connection, target: sqlite3.Connection, turn: "threading.Lock | None" = None
) -> None:
    """If another thread shares the source, `turn` is their lock. It is held for a moment at a time."""

    def give_way(*_: int) -> None:
        if turn:
            turn.release()
            time.sleep(0.001)
            turn.acquire()

    with turn or nullcontext():
        source.backup(target, pages=_PAGES_A_STEP, progress=give_way)


@contextmanager
def copy_in_draft(
    source: sqlite3.Connection, draft: Path, turn: "threading.Lock | None" = None
) -> Iterator[sqlite3.Connection]:
    """Fills a draft of `durable.replacing` with a checked, self-contained copy, and yields that open."""
    with closing(sqlite3.connect(draft)) as copy, _damage_as_bad_file():
        # Nothing relies on a draft until `replacing` has synced it.
        copy.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF")
        copy_pages(source, copy, turn)
        _check_format(copy)
        check_every_page(copy)
        yield copy


def write_copy(
    source: sqlite3.Connection, target: Path, as_private_as: Path, changes: Iterable[Statement] = ()
) -> None:
    with durable.replacing(target, as_private_as) as draft, copy_in_draft(source, draft) as copy:
        commit(copy, changes)


def has_rows_of(db: sqlite3.Connection, other: sqlite3.Connection, sorted_query: str) -> bool:
    """Whether the query gives every row in `db` that it gives in `other`."""
    # Both are sorted, and `in` reads a cursor only as far as its match, so this is one pass over each.
    with closing(db.execute(sorted_query)) as ours, closing(other.execute(sorted_query)) as theirs:
        return all(row in ours for row in theirs)


def commit(db: sqlite3.Connection, statements: Iterable[Statement]) -> None:
    """Runs all of them in one transaction, or none."""
    with db:
        for sql, parameters in statements:
            db.execute(sql, parameters)


@contextmanager
def closed_on_error(db: sqlite3.Connection) -> Iterator[None]:
    try:
        yield
    except BaseException:
        db.close()
        raise


@contextmanager
def _damage_as_bad_file() -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if is_damage(error):
            raise BadFile(FileFault.DAMAGED) from error
        raise
