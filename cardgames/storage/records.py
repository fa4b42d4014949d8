"""Saving and loading games: those in progress, and those that have ended."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from cardgames.core.playthrough import Playthrough
from cardgames.core.record import Record, UnreadableRecord, parse_record
from cardgames.storage.store import Notice, Statement, Store, Trouble

T = TypeVar("T")

_ROUND_COLUMNS = ("cards", "speed", "matches", "clear", "time", "eights", "longest_streak", "exchanges")


def save(store: Store, playthrough: Playthrough[Any]) -> None:
    """Keep the game as it stands. One that has ended becomes a result in the same transaction."""
    record = playthrough.record
    if not playthrough.closed:
        row = (record.id, record.game_id, record.to_json())
        store.write(record.id, [("INSERT OR REPLACE INTO in_progress VALUES (?, ?, ?)", row)])
        return
    statements: list[Statement] = [("DELETE FROM in_progress WHERE id = ?", (record.id,))]
    store.write(record.id, statements + (result_statements(playthrough) if record.counts else []))
    if record.counts:
        store.back_up_soon()


def result_statements(playthrough: Playthrough[Any]) -> list[Statement]:
    record, outcome = playthrough.record, playthrough.rules.outcome(playthrough.state)
    result = (
        record.id,
        record.game_id,
        record.deal,
        record.daily and record.daily.isoformat(),
        record.started.isoformat(),
        outcome.result.value,
        record.milliseconds,
        playthrough.step.move_count,
        outcome.score,
        None if playthrough.timed else record.unaided,  # a game against the clock offers no help
        record.grade,
    )
    statements: list[Statement] = [
        ("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", result),
        ("INSERT OR IGNORE INTO records VALUES (?, ?)", (record.id, record.to_json())),
    ]
    for number, points in enumerate(outcome.rounds, start=1):
        row = (record.id, number, *(points[name] for name in _ROUND_COLUMNS))
        statements.append(("INSERT OR IGNORE INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row))
    return statements


def any_in_progress(store: Store, game_id: str) -> bool:
    return bool(store.query("SELECT 1 FROM in_progress WHERE game = ? LIMIT 1", (game_id,)))


def load_in_progress(store: Store, game_id: str, replay: Callable[[Record], T]) -> T | None:
    """The latest game in progress that can be replayed. One that cannot is kept aside."""
    latest_first = "SELECT rowid, CAST(record AS BLOB) FROM in_progress WHERE game = ? ORDER BY rowid DESC"
    for row, text in store.query(latest_first, (game_id,)):
        try:
            return replay(_parsed(text))
        except UnreadableRecord:
            keep = "INSERT INTO unreadable SELECT game, record FROM in_progress WHERE rowid = ?"
            store.write(row, [(keep, (row,)), ("DELETE FROM in_progress WHERE rowid = ?", (row,))])
            store.notify(Notice(Trouble.UNREADABLE_GAME, game_id))
    return None


def load_finished(store: Store, record_id: str) -> Record:
    rows = store.query("SELECT CAST(record AS BLOB) FROM records WHERE id = ?", (record_id,))
    return _parsed(rows[0][0] if rows else b"")


def reset_statistics(store: Store) -> Path:
    """Forget every finished game. Returns the copy of what was there."""
    kept = store.keep_copy("before-reset")
    store.write("reset", [(f"DELETE FROM {table}", ()) for table in ("results", "records", "rounds")])
    return kept


def _parsed(text: bytes) -> Record:
    # Read as bytes, so that one game's broken text is that game's trouble and not the store's.
    return parse_record(text.decode(errors="replace"))
