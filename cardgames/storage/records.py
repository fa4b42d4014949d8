"""Saving and loading games, under way or ended, and which deals the player knows."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from cardgames.core.game import Game
from cardgames.core.playthrough import Playthrough
from cardgames.core.record import Record, UnreadableRecord, parse_record
from cardgames.core.rules import StateT
from cardgames.storage.store import Notice, Statement, Store, Trouble, Worth


class Known(StrEnum):
    """How the player came to know a deal."""

    PLAYED = "played"
    HELPED = "helped"
    LOOKED_BACK = "looked back"  # at a finished round: help in any game but that one


class Standing(NamedTuple):
    first_try: bool = True
    unaided: bool = True
    ranked: bool = True
    """It is both, and the deal was not rehearsed in another game while this one waited."""


class RoundBesidePar(NamedTuple):
    """A round's par, and the three parts of the player's difference from it."""

    par: int
    choice: int
    luck: int
    unplayed: int


def save(store: Store, playthrough: Playthrough[Any]) -> None:
    """Keep the game as it stands. One that has ended becomes a result in the same transaction."""
    record = playthrough.record
    ways = [Known.PLAYED] * record.has_moves + [Known.HELPED] * (not record.unaided)
    statements = [_knowing(record, how) for how in ways if record.deal]
    if not playthrough.closed:
        row = (record.id, record.game_id, record.to_json())
        statements.append(("INSERT OR REPLACE INTO in_progress VALUES (?, ?, ?)", row))
        store.write(record.id, statements, Worth.GAME if record.counts else Worth.SMALL)
        return
    statements.append(("DELETE FROM in_progress WHERE id = ?", (record.id,)))
    if record.counts:
        store.write(
            record.id, statements + result_statements(playthrough, _standing(store, record)), Worth.RESULT
        )
        store.back_up_soon()
    else:
        store.write(record.id, statements)


def note_known(store: Store, record: Record, how: Known) -> None:
    """For help that is in no game's log, such as a review."""
    if record.deal:
        store.write((record.id, how), [_knowing(record, how)])


def add_par(
    store: Store,
    record_id: str,
    par: int,
    proven: bool | None,
    beside_par: int,
    medal: str | None,
    quality: int | None = None,
    rounds: Sequence[RoundBesidePar] = (),
) -> None:
    """To a result, which is saved without waiting for it. Only a first try that was unaided gets the medal."""
    is_ours = "id = ? AND first_try NOTNULL"  # a result of format 1 stays as it is
    to_result = (
        "UPDATE results SET par = ?, par_proven = ?, beside_par = ?, quality = ?,"
        f" medal = coalesce(medal, CASE WHEN first_try AND ranked THEN ? END) WHERE {is_ours}"
    )
    to_round = (
        "UPDATE rounds SET par = ?, choice = ?, luck = ?, unplayed = ?"
        f" WHERE number = ? AND id = (SELECT id FROM results WHERE {is_ours})"
    )
    statements: list[Statement] = [(to_result, (par, proven, beside_par, quality, medal, record_id))]
    statements += [
        (to_round, (*figures, number, record_id)) for number, figures in enumerate(rounds, start=1)
    ]
    store.write((record_id, "par"), statements, Worth.GAME)


def result_statements(playthrough: Playthrough[Any], standing: Standing) -> list[Statement]:
    record, outcome = playthrough.record, playthrough.rules.outcome(playthrough.state)
    result = {
        "id": record.id,
        "game": record.game_id,
        "deal": record.deal,
        "daily": record.daily and record.daily.isoformat(),
        "started": record.started.isoformat(),
        "result": outcome.result.value,
        "milliseconds": record.milliseconds,
        "moves": playthrough.step.move_count,
        "score": outcome.score,
        "unaided": None if playthrough.timed else standing.unaided,  # a game against the clock offers no help
        "grade": record.grade,
        "first_try": standing.first_try,
        "ranked": standing.ranked,
        "cells": record.cells,
        "pace": record.pace and record.pace.value,
    }
    rounds = (
        {"id": record.id, "number": number, **points} for number, points in enumerate(outcome.rounds, start=1)
    )
    return [
        _insert("results", result),
        _insert("records", {"id": record.id, "record": record.to_json()}),
        *(_insert("rounds", row) for row in rounds),
    ]


def any_in_progress(store: Store, game_id: str) -> bool:
    return bool(store.query("SELECT 1 FROM in_progress WHERE game = ? LIMIT 1", (game_id,)))


def under_way(store: Store, game: Game[StateT]) -> list[Playthrough[StateT]]:
    """The one last played first. One that cannot be replayed is kept aside."""
    found = []
    latest_first = "SELECT id, CAST(record AS BLOB) FROM in_progress WHERE game = ? ORDER BY rowid DESC"
    for record_id, text in store.query(latest_first, (game.id,)):
        try:
            found.append(Playthrough(game, _parsed(text)))
        except UnreadableRecord:
            keep = "INSERT INTO unreadable SELECT game, record FROM in_progress WHERE id = ?"
            store.write(
                record_id, [(keep, (record_id,)), ("DELETE FROM in_progress WHERE id = ?", (record_id,))]
            )
            store.notify(Notice(Trouble.UNREADABLE_GAME, game.name))
    return found


def load_finished(store: Store, record_id: str) -> Record:
    rows = store.query("SELECT CAST(record AS BLOB) FROM records WHERE id = ?", (record_id,))
    return _parsed(rows[0][0] if rows else b"")


def _standing(store: Store, record: Record) -> Standing:
    sql = "SELECT how, id FROM known_deals WHERE game = ? AND deal = ? ORDER BY rowid"
    known = store.query(sql, (record.game_id, record.deal))
    helped = any(
        how == Known.HELPED or (how == Known.LOOKED_BACK and game != record.id) for how, game in known
    )
    unaided, is_alone = record.unaided and not helped, all(game == record.id for _, game in known)
    return Standing(not known or known[0][1] == record.id, unaided, ranked=unaided and is_alone)


def _knowing(record: Record, how: Known) -> Statement:
    return _insert(
        "known_deals", {"game": record.game_id, "deal": record.deal, "how": how.value, "id": record.id}
    )


def _insert(table: str, row: dict[str, Any]) -> Statement:
    sql = (
        f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) ON CONFLICT DO NOTHING"
    )
    return sql, tuple(row.values())


def _parsed(text: bytes) -> Record:
    # Read as bytes, so that one game's broken text is that game's trouble and not the store's.
    return parse_record(text.decode(errors="replace"))
