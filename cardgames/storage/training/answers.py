"""The player's answers in training. Only the first try at an exercise is one."""

from datetime import date, datetime
from typing import NamedTuple

from cardgames.core.game import Query
from cardgames.core.record import new_id
from cardgames.storage.store import Store

# An answer's day is the one on the player's own calendar, with which its time begins.
_ANSWERS = """SELECT substr(answered, 1, 10) AS day, mistake_id, level, solved FROM training_answers
              WHERE date(day, '+0 days') = day AND day > '1' AND {}
              ORDER BY julianday(answered) DESC, rowid DESC LIMIT ?"""
_ALL = -1


class Answer(NamedTuple):
    """To a mistake that came back, or else to a puzzle of some level."""

    day: date
    mistake_id: str | None
    level: int | None
    solved: bool


def add(store: Store, now: datetime, mistake_id: str | None, level: int | None, solved: bool) -> Answer:
    answer_id = new_id()
    row = (answer_id, now.isoformat(), mistake_id, level, solved)
    store.write(answer_id, [("INSERT OR IGNORE INTO training_answers VALUES (?, ?, ?, ?, ?)", row)])
    return Answer(now.date(), mistake_id, level, solved)


def on_day(query: Query, day: date) -> list[Answer]:
    return _oldest_first(query, "day = ?", day.isoformat(), _ALL)


def to_mistakes(query: Query) -> list[Answer]:
    return _oldest_first(query, "mistake_id NOTNULL", _ALL)


def to_puzzles(query: Query, latest: int = _ALL) -> list[Answer]:
    return _oldest_first(query, "level NOTNULL", latest)


def _oldest_first(query: Query, condition: str, *parameters: object) -> list[Answer]:
    return [
        Answer(date.fromisoformat(day), mistake_id, level, bool(solved))
        for day, mistake_id, level, solved in reversed(query(_ANSWERS.format(condition), parameters))
    ]
