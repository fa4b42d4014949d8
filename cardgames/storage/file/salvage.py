"""Saves the rows that can still be read in a damaged store, one by one."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from cardgames.storage.file import database, schema
from cardgames.storage.file.faults import FAILURES, is_out_of_room

_PAGE_BYTES = 4096
_PAGE_COUNT_AT = 28  # In the header, as four bytes.
_SINGLE_STEPS = 300  # More than the rows of a page.
_LAST_ROW = 2**40
# The last format whose list of tables fits on the first page. A later store has those tables in the same places.
_ONE_PAGE_FORMAT = 3


def salvage_file(path: Path) -> sqlite3.Connection:
    """A sound scratch store. It tries the file as it is, and then with ever more of its beginning replaced."""
    found = database.empty_store()
    with database.closed_on_error(found), tempfile.TemporaryDirectory() as folder:
        for attempt in _attempts(path, Path(folder)):
            address = database.uri(attempt.absolute(), database.FILE_ALONE)
            with closing(sqlite3.connect(address, uri=True)) as damaged:
                _copy_rows(damaged, found)
            if found.execute("SELECT 1 FROM results").fetchone():
                break
    return found


def salvage_connection(damaged: sqlite3.Connection) -> sqlite3.Connection:
    found = database.empty_store()
    with database.closed_on_error(found):
        _copy_rows(damaged, found)
    return found


def _attempts(path: Path, folder: Path) -> Iterator[Path]:
    """The file itself; a twin with a new header; and twins with a new first page, which says where the tables are."""
    yield path
    pages = -(-path.stat().st_size // _PAGE_BYTES)
    if not pages:
        return
    twin = folder / "twin"
    shutil.copyfile(path, twin)
    newest = _first_page(folder, schema.current_version())
    for beginning in (newest[: database.HEADER_BYTES], newest, _first_page(folder, _ONE_PAGE_FORMAT)):
        with twin.open("rb+") as file:
            file.write(beginning)
            file.seek(_PAGE_COUNT_AT)
            file.write(pages.to_bytes(4))
            file.truncate(pages * _PAGE_BYTES)
        yield twin


def _first_page(folder: Path, version: int) -> bytes:
    model = folder / f"format-{version}"
    with closing(sqlite3.connect(model)) as db:
        db.execute("PRAGMA synchronous = OFF")
        schema.migrate(db, version)
    return model.read_bytes()[:_PAGE_BYTES]


def _copy_rows(damaged: sqlite3.Connection, found: sqlite3.Connection) -> None:
    with suppress(*FAILURES):
        damaged.execute("PRAGMA writable_schema = ON")  # This also makes SQLite bear with a file cut short.
    with found:
        for table in schema.tables_of(found):
            columns = {name for (name,) in found.execute("SELECT name FROM pragma_table_info(?)", (table,))}
            for row in _rounds(damaged, found) if table == "rounds" else _rows(damaged, table):
                _keep(found, table, {name: value for name, value in dict(row).items() if name in columns})


def _rows(db: sqlite3.Connection, table: str) -> Iterator[sqlite3.Row]:
    """Steps over each bad page, and by ever longer steps if there seems to be no end to them."""
    wanted, failures = 0, 0
    while wanted < _LAST_ROW:
        try:
            rows = _select(db, f"SELECT rowid AS at, * FROM {table} WHERE rowid >= ? LIMIT 1", wanted)
        except FAILURES:
            failures += 1
            wanted += 2 ** max(0, failures - _SINGLE_STEPS)
            continue
        if not rows:
            return
        yield rows[0]
        wanted, failures = max(wanted, rows[0]["at"]) + 1, 0


def _rounds(damaged: sqlite3.Connection, found: sqlite3.Connection) -> Iterator[sqlite3.Row]:
    """That table has no row numbers to step by, so it is asked for the rounds of each result that was found."""
    for (record_id,) in found.execute("SELECT id FROM results WHERE score NOTNULL"):
        with suppress(*FAILURES):
            yield from _select(damaged, "SELECT * FROM rounds WHERE id = ?", record_id)


def _select(db: sqlite3.Connection, sql: str, parameter: object) -> list[sqlite3.Row]:
    cursor = db.execute(sql, (parameter,))
    return [sqlite3.Row(cursor, row) for row in cursor.fetchall()]


def _keep(db: sqlite3.Connection, table: str, row: dict[str, object]) -> None:
    """A row that its table refuses is left out."""
    try:
        db.execute(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()]
        )
    except FAILURES as error:
        if is_out_of_room(error):
            raise
