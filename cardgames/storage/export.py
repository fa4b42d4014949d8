"""The statistics as JSON and CSV, for the window's Export and for `cardgames stats`."""

import csv
import io
import json
from collections.abc import Iterable
from typing import Any

from cardgames.core.durations import seconds
from cardgames.core.game import Game, Query
from cardgames.storage import statistics

COLUMNS = (
    "game",
    "deal",
    "daily",
    "started",
    "result",
    "seconds",
    "moves",
    "score",
    "unaided",
    "first_try",
    "cells",
    "par",
    "medal",
    "pace",
    "quality",
)


def as_text(form: str, query: Query, games: Iterable[Game[Any]]) -> str:
    """`form` is "json" or "csv"."""
    if form == "json":
        return json.dumps({game.id: game.figures(query) for game in games} | {"games": _rows(query)}) + "\n"
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    writer.writerows(map(_cell, row.values()) for row in _rows(query))
    return text.getvalue()


def _rows(query: Query) -> list[dict[str, Any]]:
    rows = []
    for result in statistics.results(query):
        values = result._asdict() | {
            "game": result.game_id,
            "seconds": seconds(result.milliseconds),
            "unaided": None if result.unaided is None else bool(result.unaided),
            "first_try": None if result.first_try is None else bool(result.first_try),
            "pace": None if result.score is None else result.pace or "standard",
        }
        rows.append({column: values[column] for column in COLUMNS})
    return rows


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return json.dumps(value)
    # A restored file could hold any text, and a spreadsheet would run it as a formula.
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r")):
        return f"'{value}"
    return value
