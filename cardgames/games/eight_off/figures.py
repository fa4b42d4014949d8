"""Eight Off's statistics."""

from collections import Counter
from statistics import median
from typing import Any, NamedTuple

from cardgames.core.durations import seconds
from cardgames.core.game import Query
from cardgames.storage import statistics
from cardgames.storage.statistics import Best, Trend

GAME_ID = "eight-off"


class Summary(NamedTuple):
    played: int
    won: int
    won_unaided: int
    current_streak: int
    longest_streak: int
    best: Best
    median_milliseconds: float | None
    median_moves: float | None
    by_grade: dict[int, tuple[int, int]]  # played, won
    win_rate: Trend
    medals: dict[str, int]
    over_par: Trend
    median_over_par: float | None


def summary(query: Query) -> Summary:
    rows = query(
        "SELECT result = 'won', unaided, grade FROM results WHERE game = ? ORDER BY position", (GAME_ID,)
    )
    tallies = Counter(rows)
    wins = bytes(row[0] for row in rows)
    streaks = wins.split(b"\0")
    won = wins.count(1)

    by_grade: dict[int, tuple[int, int]] = {}
    for (is_win, _, grade), number in tallies.items():
        played_before, won_before = by_grade.get(grade, (0, 0))
        by_grade[grade] = (played_before + number, won_before + number * is_win)
    with_par = "SELECT beside_par - par, started FROM results WHERE game = ? AND par NOTNULL AND ranked"
    over, started = tuple(zip(*query(f"{with_par} ORDER BY position", (GAME_ID,)), strict=True)) or (
        (),
        (None,),
    )
    return Summary(
        played=len(rows),
        won=won,
        won_unaided=sum(number for (is_win, unaided, _), number in tallies.items() if is_win and unaided),
        current_streak=len(streaks[-1]),
        longest_streak=max(map(len, streaks)),
        best=statistics.best(query, GAME_ID),
        median_milliseconds=_median_of_wins(query, "milliseconds", won),
        median_moves=_median_of_wins(query, "moves", won),
        by_grade=by_grade,
        win_rate=statistics.trend(wins, 10, statistics.first_and_last(query, GAME_ID)),
        medals=statistics.medal_counts(query, GAME_ID),
        over_par=statistics.trend(over, 5, (started[0], started[-1])),
        median_over_par=median(over) if over else None,
    )


def exported(query: Query) -> dict[str, Any]:
    figures = summary(query)
    return {
        "played": figures.played,
        "won": figures.won,
        "won_unaided": figures.won_unaided,
        "current_streak": figures.current_streak,
        "longest_streak": figures.longest_streak,
        "best_seconds": seconds(figures.best.milliseconds),
        "median_seconds": seconds(figures.median_milliseconds),
        "best_moves": figures.best.moves,
        "median_moves": figures.median_moves,
        "medals": figures.medals,
        "median_over_par": figures.median_over_par,
    }


def _median_of_wins(query: Query, column: str, count: int) -> float | None:
    middle = (
        f"SELECT {column} FROM results WHERE result = 'won' AND game = ? ORDER BY {column} LIMIT ? OFFSET ?"
    )
    rows = query(f"SELECT avg({column}) FROM ({middle})", (GAME_ID, 2 - count % 2, (count - 1) // 2))
    average: float | None = rows[0][0]
    return average
