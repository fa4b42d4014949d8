"""Puts copies of the record together. Games have ids, so nothing is lost by it and nothing counts twice.

`removals` counts the times that a game was taken out or put back. The highest count wins; an odd one is out.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from cardgames.core.record import UnreadableRecord, parse_record
from cardgames.storage.file import database
from cardgames.storage.file.database import FAILURES
from cardgames.storage.file.salvage import salvage

REMOVED = "SELECT id FROM removals WHERE times % 2"
COUNT_REMOVAL = (
    "INSERT INTO removals VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET times = max(times, excluded.times)"
)


class Copy(NamedTuple):
    db: sqlite3.Connection
    sound: bool = True


def read(path: Path) -> Copy:
    """In memory, and salvaged if it is damaged. Raises if it is too new, or cannot be read just now."""
    try:
        with closing(database.open_for_reading(path)) as source:
            return Copy(database.checked_in_memory(source))
    except FAILURES as error:
        if not database.is_damage(error):
            raise
    return Copy(salvage(path), sound=False)


def read_open(db: sqlite3.Connection) -> Iterator[Copy]:
    """A store that is open can still be read after its file has been deleted or replaced."""
    with suppress(*FAILURES):
        try:
            copy = Copy(database.checked_in_memory(db))
        except FAILURES:
            copy = Copy(salvage(db), sound=False)
        yield copy


def read_all(paths: Iterable[Path]) -> Iterator[Copy]:
    for path in paths:
        with suppress(*FAILURES):
            yield read(path)


def ids(db: sqlite3.Connection, table: str = "results") -> set[str]:
    return {game for (game,) in db.execute(f"SELECT id FROM {table}")}


def of(copies: Iterable[Copy]) -> sqlite3.Connection:
    """Where they differ, a sound copy is believed before a damaged one, and else the earlier. Closes each."""
    whole = database.in_memory()
    results: dict[str, tuple[Any, ...]] = {}
    under_way: dict[str, tuple[Any, ...]] = {}
    for db, sound in _sound_first(copies):
        with closing(db):
            db.text_factory = lambda text: text.decode(errors="replace")
            for table in ("settings", "known_deals", "records", "rounds"):
                _insert(whole, table, db.execute(f"SELECT * FROM {table}"))
            if sound:
                _add_par_to_rounds(whole, db)
            unreadable = set(db.execute("SELECT * FROM unreadable")) - set(
                whole.execute("SELECT * FROM unreadable")
            )
            _insert(whole, "unreadable", unreadable)
            whole.executemany(COUNT_REMOVAL, db.execute("SELECT * FROM removals"))
            _add_results(results, db, sound)
            under_way = _with_games_under_way(under_way, db)
    _insert(whole, "results", ((None, *row[1:]) for row in sorted(results.values(), key=lambda row: row[0])))
    _insert(whole, "in_progress", under_way.values())
    whole.commit()
    return whole


def tidy(db: sqlite3.Connection) -> None:
    db.executescript(f"""
        DELETE FROM results WHERE id IN ({REMOVED});
        DELETE FROM in_progress WHERE id IN (SELECT id FROM results UNION {REMOVED});
        DELETE FROM records WHERE id NOT IN (SELECT id FROM results);
        DELETE FROM rounds WHERE id NOT IN (SELECT id FROM results);
        INSERT OR IGNORE INTO known_deals SELECT game, deal, 'played', id FROM results ORDER BY position;
    """)


def mark_removed(db: sqlite3.Connection, games: Iterable[str], removed: bool = True) -> None:
    times = dict(db.execute("SELECT * FROM removals").fetchall())
    changes = [(game, times.get(game, 0) + 1) for game in games if times.get(game, 0) % 2 != removed]
    with db:
        db.executemany(COUNT_REMOVAL, changes)


def _sound_first(copies: Iterable[Copy]) -> Iterator[Copy]:
    damaged = []
    for copy in copies:
        if copy.sound:
            yield copy
        else:
            damaged.append(copy)
    yield from damaged


def _add_results(results: dict[str, tuple[Any, ...]], db: sqlite3.Connection, sound: bool) -> None:
    # A damaged id would make a second game of one that is here already.
    twins = set() if sound else {row[2:9] for row in results.values()}
    for row in db.execute("SELECT * FROM results"):
        known = results.get(row[1])
        if known and sound:  # par and the medal are added after the game
            results[row[1]] = tuple(new if old is None else old for old, new in zip(known, row, strict=True))
        elif not known and row[2:9] not in twins:
            results[row[1]] = row


def _add_par_to_rounds(whole: sqlite3.Connection, db: sqlite3.Connection) -> None:
    whole.executemany(
        "UPDATE rounds SET par = ?, choice = ?, luck = ?, unplayed = ? WHERE id = ? AND number = ? AND par ISNULL",
        db.execute("SELECT par, choice, luck, unplayed, id, number FROM rounds WHERE par NOTNULL"),
    )


def _with_games_under_way(
    known: dict[str, tuple[Any, ...]], db: sqlite3.Connection
) -> dict[str, tuple[Any, ...]]:
    """The last is the one at the table. Of two versions of a game the longer is the later, since a log only grows."""
    more = {}
    for row in db.execute("SELECT id, game, CAST(record AS TEXT) FROM in_progress ORDER BY rowid"):
        with suppress(UnreadableRecord):
            counts = parse_record(row[2] or "").counts
            if row[0] in known:
                known[row[0]] = max(known[row[0]], row, key=lambda each: (len(each[2]), each[2]))
            elif counts or not known:  # one that does not count leaves no trace when it ends, and may have
                more[row[0]] = row
    return more | known


def _insert(db: sqlite3.Connection, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
    for row in rows:
        db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
