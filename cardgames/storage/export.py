"""The statistics as JSON and CSV, for the window's Export and for `cardgames stats`."""

import csv
import io
import json
from typing import Any

from cardgames.games import EIGHT_OFF, EIGHTS_WILD
from cardgames.storage import statistics
from cardgames.storage.statistics import Query

COLUMNS = ("game", "deal", "daily", "started", "result", "seconds", "moves", "score", "unaided")


def summaries(query: Query) -> dict[str, dict[str, Any]]:
    off, wild = statistics.eight_off_summary(query), statistics.wild_summary(query)
    return {
        EIGHT_OFF: {
            "played": off.played,
            "won": off.won,
            "won_unaided": off.won_unaided,
            "current_streak": off.current_streak,
            "longest_streak": off.longest_streak,
            "best_seconds": _seconds(off.best.milliseconds),
            "median_seconds": _seconds(off.median_milliseconds),
            "best_moves": off.best.moves,
            "median_moves": off.median_moves,
        },
        EIGHTS_WILD: {
            "played": wild.played,
            "best_score": wild.best_scores[0].score if wild.best_scores else None,
            "rounds_played": wild.rounds_played,
            "rounds_cleared": wild.rounds_cleared,
            "bonus_rounds": wild.bonus_rounds,
            "longest_streak": wild.longest_streak,
            "points": wild.points,
        },
    }


def to_json(query: Query) -> str:
    return json.dumps(summaries(query) | {"games": _games(query)}) + "\n"


def to_csv(query: Query) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    writer.writerows(map(_cell, game.values()) for game in _games(query))
    return text.getvalue()


def _games(query: Query) -> list[dict[str, Any]]:
    games = []
    for result in statistics.results(query):
        unaided = None if result.unaided is None else bool(result.unaided)
        values = result._asdict() | {"seconds": _seconds(result.milliseconds), "unaided": unaided}
        games.append({column: values[column] for column in COLUMNS})
    return games


def _seconds(milliseconds: float | None) -> float | None:
    return None if milliseconds is None else round(milliseconds / 1000, 3)


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return json.dumps(value)
    # A restored file could hold any text, and a spreadsheet would run it as a formula.
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r")):
        return f"'{value}"
    return value
