"""Reads what can still be read of a damaged store."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from cardgames.storage.file import database
from cardgames.storage.file.database import FAILURES, HEADER_BYTES

_PAGE_BYTES = 4096
_PAGE_COUNT = slice(28, 32)
_SINGLE_STEPS = 300  # more than the rows of a page
_LAST_ROW = 2**40
_TABLES = ("results", "records", "in_progress", "unreadable", "settings", "removals", "known_deals")


def salvage(source: Path | sqlite3.Connection) -> sqlite3.Connection:
    """A sound store in memory, with every row that can be read and that its table accepts."""
    found = database.in_memory()
    with database.closed_on_error(found):
        for damaged in _ways_to_open(source, found.serialize()[:_PAGE_BYTES]):
            with closing(damaged), suppress(*FAILURES):
                _copy_rows(damaged, found)
            if found.execute("SELECT 1 FROM results").fetchone():
                break
        found.commit()
    return found


def _copy_rows(damaged: sqlite3.Connection, found: sqlite3.Connection) -> None:
    damaged.row_factory = sqlite3.Row
    damaged.execute("PRAGMA writable_schema = ON")  # which also makes it bear with a file cut short
    for table in _TABLES:
        for row in _rows(damaged, table):
            _keep(found, table, row)
    for (game,) in found.execute("SELECT id FROM results WHERE score NOTNULL").fetchall():
        with suppress(*FAILURES):
            for row in damaged.execute("SELECT * FROM rounds WHERE id = ?", (game,)):
                _keep(found, "rounds", row)


def _ways_to_open(source: Path | sqlite3.Connection, first_page: bytes) -> Iterator[sqlite3.Connection]:
    """As it is; with a new header; and with a new first page, which says where each table begins."""
    if isinstance(source, Path):
        with suppress(sqlite3.Error):
            yield sqlite3.connect(database.uri(source.absolute(), "mode=ro"), uri=True)
    content = bytearray(source.read_bytes() if isinstance(source, Path) else source.serialize())
    content += bytes(-len(content) % _PAGE_BYTES)
    for length in (HEADER_BYTES, _PAGE_BYTES) if content else ():
        content[:length] = first_page[:length]
        content[_PAGE_COUNT] = (len(content) // _PAGE_BYTES).to_bytes(4)
        db = sqlite3.connect(":memory:")
        db.deserialize(content)
        yield db


def _rows(db: sqlite3.Connection, table: str) -> Iterator[sqlite3.Row]:
    """One at a time, stepping over each bad page, and by ever longer steps if there seems no end to them."""
    wanted, failures = 0, 0
    while wanted < _LAST_ROW:
        try:
            row = db.execute(
                f"SELECT rowid AS at, * FROM {table} WHERE rowid >= ? LIMIT 1", (wanted,)
            ).fetchone()
        except FAILURES:
            failures += 1
            wanted += 2 ** max(0, failures - _SINGLE_STEPS)
            continue
        if row is None:
            return
        yield row
        wanted, failures = max(wanted, row["at"]) + 1, 0


def _keep(db: sqlite3.Connection, table: str, row: sqlite3.Row) -> None:
    columns = {name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))}
    values: dict[str, Any] = {name: value for name, value in dict(row).items() if name in columns}
    with suppress(*FAILURES):
        db.execute(
            f"INSERT INTO {table} ({', '.join(values)}) VALUES ({', '.join('?' * len(values))})",
            [*values.values()],
        )
