"""8s Wild's statistics. Scores are of one pace; all else is of both."""

from typing import Any, NamedTuple

from cardgames.core.game import Query
from cardgames.core.record import Pace
from cardgames.storage import statistics
from cardgames.storage.statistics import GameResult, Trend

GAME_ID = "eights-wild"
POINT_SOURCES = ("cards", "speed", "matches", "clear", "time", "eights")


class Summary(NamedTuple):
    played: int
    points: dict[str, int]
    rounds_played: int
    rounds_cleared: int
    bonus_rounds: int
    longest_streak: int
    medals: dict[str, int]
    quality: Trend
    mean_choice: float | None  # what a round's choices cost beside par
    mean_luck: float | None


class Scores(NamedTuple):
    best: list[GameResult]
    trend: Trend

    @property
    def highest(self) -> int | None:
        return self.best[0].score if self.best else None


def summary(query: Query) -> Summary:
    sums = ", ".join(f"sum({source})" for source in POINT_SOURCES)
    counts = "count(*), sum(clear > 0), sum(number = 3), max(longest_streak)"
    ((mean_choice, mean_luck, *totals),) = query(
        f"SELECT avg(choice), avg(luck), {counts}, {sums} FROM rounds", ()
    )
    rounds_played, cleared, bonus_rounds, longest_streak, *points = (int(total or 0) for total in totals)
    return Summary(
        played=query("SELECT count(*) FROM results WHERE game = ?", (GAME_ID,))[0][0],
        points=dict(zip(POINT_SOURCES, points, strict=True)),
        rounds_played=rounds_played,
        rounds_cleared=cleared,
        bonus_rounds=bonus_rounds,
        longest_streak=longest_streak,
        medals=statistics.medal_counts(query, GAME_ID),
        quality=_trend(query, "quality", "ranked", (), least_window=5),
        mean_choice=mean_choice,
        mean_luck=mean_luck,
    )


def scores(query: Query, pace: Pace | None) -> Scores:
    trend = _trend(query, "score", "pace IS ?", (pace,), least_window=1)
    return Scores(statistics.best_scores(query, GAME_ID, pace), trend)


def exported(query: Query) -> dict[str, Any]:
    figures = summary(query)
    return {
        "played": figures.played,
        "best_score": statistics.best(query, GAME_ID).score,
        "rounds_played": figures.rounds_played,
        "rounds_cleared": figures.rounds_cleared,
        "bonus_rounds": figures.bonus_rounds,
        "longest_streak": figures.longest_streak,
        "points": figures.points,
        "best_relaxed_score": statistics.best(query, GAME_ID, Pace.RELAXED).score,
        "medals": figures.medals,
    }


def _trend(query: Query, column: str, condition: str, values: tuple[Any, ...], least_window: int) -> Trend:
    wanted = f"game = ? AND result = 'finished' AND {column} NOTNULL AND {condition}"
    rows = query(
        f"SELECT {column}, started FROM results NOT INDEXED WHERE {wanted} ORDER BY position",
        (GAME_ID, *values),
    )
    dates = (rows[0][1], rows[-1][1]) if rows else (None, None)
    return statistics.trend([figure for figure, _ in rows], least_window, dates)
