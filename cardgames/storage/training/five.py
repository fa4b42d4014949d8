"""Today's five, and any five more. A day's answers count off in fives, so one that was left half done goes on."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from cardgames.core.game import Query
from cardgames.storage.training import answers, ladder, queue
from cardgames.storage.training.answers import Answer
from cardgames.storage.training.ladder import Rung

SIZE = 5
MISTAKE_TURNS = (0, 2, 4)  # These go to mistakes as long as any is due, and the rest to puzzles.


class Five(NamedTuple):
    """The five that the player is in, or would begin."""

    is_extra: bool  # Today's five are done.
    given: tuple[Answer, ...]


class Improvement(NamedTuple):
    """What a five has changed."""

    level_before: int
    rung: Rung
    put_right: int  # mistakes
    learnt: int  # Of those, the ones that will not come back.
    due_tomorrow: int  # The mistakes that tomorrow's five will hold.


def current(query: Query, today: date) -> Five:
    given = answers.on_day(query, today)
    return Five(len(given) >= SIZE, tuple(given[len(given) // SIZE * SIZE :]))


def mistakes_to_come(query: Query, day: date, given: Sequence[Answer] = ()) -> int:
    """How many of a five's remaining exercises are mistakes."""
    return min(len(queue.due(query, day)), sum(turn >= len(given) for turn in MISTAKE_TURNS))


def improvement(query: Query, today: date, five: Five) -> Improvement:
    rung, progress = ladder.rung(query), queue.progress_by_id(query)
    put_right = [answer.mistake_id for answer in five.given if answer.mistake_id and answer.solved]
    return Improvement(
        next((answer.level for answer in five.given if answer.level), rung.level),
        rung,
        len(put_right),
        sum(progress[each].is_learnt for each in put_right if each in progress),
        mistakes_to_come(query, today + timedelta(days=1)),
    )
