"""8s Wild's statistics."""

from typing import Any, NamedTuple

from cardgames.core.game import Query
from cardgames.storage import statistics
from cardgames.storage.statistics import GameResult, Trend

GAME_ID = "eights-wild"
POINT_SOURCES = ("cards", "speed", "matches", "clear", "time", "eights")


class Summary(NamedTuple):
    played: int
    best_scores: list[GameResult]
    points: dict[str, int]
    rounds_played: int
    rounds_cleared: int
    bonus_rounds: int
    longest_streak: int
    scores: Trend


def summary(query: Query) -> Summary:
    finished = "game = ? AND result = 'finished' AND score NOTNULL"
    scores = query(f"SELECT score FROM results NOT INDEXED WHERE {finished} ORDER BY position", (GAME_ID,))
    sums = ", ".join(f"sum({source})" for source in POINT_SOURCES)
    totals = query(
        f"SELECT count(*), sum(clear > 0), sum(number = 3), max(longest_streak), {sums} FROM rounds", ()
    )
    rounds_played, cleared, bonus_rounds, longest_streak, *points = (int(total or 0) for total in totals[0])
    return Summary(
        played=query("SELECT count(*) FROM results WHERE game = ?", (GAME_ID,))[0][0],
        best_scores=statistics.best_scores(query, GAME_ID),
        points=dict(zip(POINT_SOURCES, points, strict=True)),
        rounds_played=rounds_played,
        rounds_cleared=cleared,
        bonus_rounds=bonus_rounds,
        longest_streak=longest_streak,
        scores=statistics.trend(
            [score for (score,) in scores], 1, statistics.first_and_last(query, GAME_ID, "finished")
        ),
    )


def exported(query: Query) -> dict[str, Any]:
    figures = summary(query)
    return {
        "played": figures.played,
        "best_score": figures.best_scores[0].score if figures.best_scores else None,
        "rounds_played": figures.rounds_played,
        "rounds_cleared": figures.rounds_cleared,
        "bonus_rounds": figures.bonus_rounds,
        "longest_streak": figures.longest_streak,
        "points": figures.points,
    }
