"""Statistics: always queries over the results, never counters."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from cardgames.games import EIGHT_OFF, EIGHTS_WILD

Query = Callable[[str, Sequence[Any]], list[Any]]

POINT_SOURCES = ("cards", "speed", "matches", "clear", "time", "eights")
BEST_COUNT = 10
_TREND_POINTS = 50


class GameResult(NamedTuple):
    id: str
    game: str
    deal: int
    daily: str | None
    started: str
    result: str
    milliseconds: int
    moves: int
    score: int | None
    unaided: int | None
    grade: int | None


class Trend(NamedTuple):
    """Means over `window` games running, oldest first."""

    values: list[float]
    window: int
    first: str | None
    last: str | None


class Best(NamedTuple):
    milliseconds: int | None
    moves: int | None
    score: int | None


class EightOffSummary(NamedTuple):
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


class WildSummary(NamedTuple):
    played: int
    best_scores: list[GameResult]
    points: dict[str, int]
    rounds_played: int
    rounds_cleared: int
    bonus_rounds: int
    longest_streak: int
    scores: Trend


_RESULTS = f"SELECT {', '.join(GameResult._fields)} FROM results"
_BEST = (
    "SELECT (SELECT min(milliseconds) FROM results WHERE result = 'won' AND {0}),"
    " (SELECT min(moves) FROM results WHERE result = 'won' AND {0}),"
    " (SELECT max(score) FROM results WHERE result = 'finished' AND {0})"
)


def results(query: Query) -> list[GameResult]:
    return [GameResult(*row) for row in query(f"{_RESULTS} ORDER BY position", ())]


def result_at(query: Query, position: int) -> GameResult | None:
    rows = query(f"{_RESULTS} WHERE position = ?", (position,))
    return GameResult(*rows[0]) if rows else None


def positions(query: Query, sorted_by: str, descending: bool) -> list[int]:
    """Every result's position, in the order of one of GameResult's fields."""
    if sorted_by not in GameResult._fields:
        raise ValueError(f"cannot sort by {sorted_by}")
    key = "julianday(started)" if sorted_by == "started" else sorted_by
    way = "DESC" if descending else "ASC"
    return [
        row[0] for row in query(f"SELECT position FROM results ORDER BY {key} {way} NULLS LAST, 1 {way}", ())
    ]


def best(query: Query, other_than: str = "") -> Best:
    return Best(*query(_BEST.format("id != ?"), (other_than,) * 3)[0])


def best_on_deal(query: Query, game: str, deal: int) -> Best:
    by_deal = _BEST.replace("FROM results", "FROM results INDEXED BY results_by_deal")
    return Best(*query(by_deal.format("game = ? AND deal = ?"), (game, deal) * 3)[0])


def current_streak(query: Query) -> int:
    last_loss = "SELECT coalesce(max(position), 0) FROM results WHERE result = 'lost'"
    sql = f"SELECT count(*) FROM results NOT INDEXED WHERE position > ({last_loss}) AND result = 'won'"
    return int(query(sql, ())[0][0])


def place_of(query: Query, score: int) -> int:
    """Where a finished game stands among the scores. Of equal scores, the earlier is ahead."""
    sql = "SELECT count(*) FROM results WHERE result = 'finished' AND score >= ?"
    return max(1, int(query(sql, (score,))[0][0]))


def days_done(query: Query, game: str) -> set[date]:
    """The days whose daily was won (Eight Off) or played to its end (8s Wild)."""
    sql = "SELECT daily FROM results WHERE daily IS NOT NULL AND game = ? AND +result IN ('won', 'finished')"
    return {date.fromisoformat(day) for (day,) in query(sql, (game,))}


def daily_streak(days: Collection[date], today: date) -> int:
    """Days in a row up to today. Today does not break a streak while it can still be played."""
    last = today if today in days else today - timedelta(1)
    streak = 0
    while last - timedelta(streak) in days:
        streak += 1
    return streak


def eight_off_summary(query: Query) -> EightOffSummary:
    rows = query(
        "SELECT result = 'won', unaided, grade FROM results WHERE game = ? ORDER BY position", (EIGHT_OFF,)
    )
    tallies = Counter(rows)
    wins = bytes(row[0] for row in rows)
    streaks = wins.split(b"\0")
    won = wins.count(1)

    by_grade: dict[int, tuple[int, int]] = {}
    for (is_win, _, grade), number in tallies.items():
        played_before, won_before = by_grade.get(grade, (0, 0))
        by_grade[grade] = (played_before + number, won_before + number * is_win)
    return EightOffSummary(
        played=len(rows),
        won=won,
        won_unaided=sum(number for (is_win, unaided, _), number in tallies.items() if is_win and unaided),
        current_streak=len(streaks[-1]),
        longest_streak=max(map(len, streaks)),
        best=best(query),
        median_milliseconds=_median_of_wins(query, "milliseconds", won),
        median_moves=_median_of_wins(query, "moves", won),
        by_grade=by_grade,
        win_rate=_trend(wins, 10, _first_and_last(query, f"game = '{EIGHT_OFF}'")),
    )


def wild_summary(query: Query) -> WildSummary:
    finished = "result = 'finished'"
    top = query(f"{_RESULTS} WHERE {finished} ORDER BY score DESC, position LIMIT {BEST_COUNT}", ())
    scores = query(
        f"SELECT score FROM results NOT INDEXED WHERE {finished} AND score NOTNULL ORDER BY position", ()
    )
    sums = ", ".join(f"sum({source})" for source in POINT_SOURCES)
    totals = query(
        f"SELECT count(*), sum(clear > 0), sum(number = 3), max(longest_streak), {sums} FROM rounds", ()
    )
    rounds_played, cleared, bonus_rounds, longest_streak, *points = (int(total or 0) for total in totals[0])
    return WildSummary(
        played=query("SELECT count(*) FROM results WHERE game = ?", (EIGHTS_WILD,))[0][0],
        best_scores=[GameResult(*row) for row in top],
        points=dict(zip(POINT_SOURCES, points, strict=True)),
        rounds_played=rounds_played,
        rounds_cleared=cleared,
        bonus_rounds=bonus_rounds,
        longest_streak=longest_streak,
        scores=_trend([score for (score,) in scores], 1, _first_and_last(query, f"+{finished}")),
    )


def _median_of_wins(query: Query, column: str, count: int) -> float | None:
    middle = f"SELECT {column} FROM results WHERE result = 'won' ORDER BY {column} LIMIT ? OFFSET ?"
    median: float | None = query(f"SELECT avg({column}) FROM ({middle})", (2 - count % 2, (count - 1) // 2))[
        0
    ][0]
    return median


def _first_and_last(query: Query, condition: str) -> Iterable[str | None]:
    end = f"SELECT started FROM results WHERE {condition} ORDER BY position"
    dates: Iterable[str | None] = query(f"SELECT ({end} LIMIT 1), ({end} DESC LIMIT 1)", ())[0]
    return dates


def _trend(values: Sequence[int], least_window: int, dates: Iterable[str | None]) -> Trend:
    stride = max(1, -(-len(values) // _TREND_POINTS))
    window = max(least_window, stride)
    runs = [values[max(0, end - window) : end] for end in range(len(values), 0, -stride)]
    return Trend([sum(run) / len(run) for run in reversed(runs)], window, *dates)
