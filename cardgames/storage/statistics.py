"""Statistics of any game: always queries over the results, never counters."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from cardgames.core.game import Query

BEST_COUNT = 10
_TREND_POINTS = 50


class GameResult(NamedTuple):
    id: str
    game_id: str
    deal: int
    daily: str | None
    started: str
    result: str
    milliseconds: int
    moves: int
    score: int | None
    unaided: int | None
    grade: int | None
    first_try: int | None  # not known of format 1
    ranked: int  # it can set overall records
    cells: int | None
    par: int | None
    par_proven: int | None
    beside_par: int | None  # the player's own figure, counted as par is
    medal: str | None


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


_RESULTS = f"SELECT {', '.join(GameResult._fields).replace('game_id', 'game')} FROM results"
_BEST = (
    "SELECT (SELECT min(milliseconds) FROM results WHERE result = 'won' AND game = ? AND {0}),"
    " (SELECT min(moves) FROM results WHERE result = 'won' AND game = ? AND {0}),"
    " (SELECT max(score) FROM results WHERE result = 'finished' AND game = ? AND {0})"
)


def results(query: Query) -> list[GameResult]:
    return [GameResult(*row) for row in query(f"{_RESULTS} ORDER BY position", ())]


def result_at(query: Query, position: int) -> GameResult | None:
    rows = query(f"{_RESULTS} WHERE position = ?", (position,))
    return GameResult(*rows[0]) if rows else None


def result_of(query: Query, record_id: str) -> GameResult | None:
    rows = query(f"{_RESULTS} WHERE id = ?", (record_id,))
    return GameResult(*rows[0]) if rows else None


def wins(query: Query, game_id: str) -> int:
    return int(query("SELECT count(*) FROM results WHERE result = 'won' AND game = ?", (game_id,))[0][0])


def positions(query: Query, sorted_by: str, descending: bool) -> list[int]:
    """Every result's position, in the order of one of GameResult's fields."""
    if sorted_by not in GameResult._fields:
        raise ValueError(f"cannot sort by {sorted_by}")
    key = {"started": "julianday(started)", "game_id": "game"}.get(sorted_by, sorted_by)
    way = "DESC" if descending else "ASC"
    return [
        row[0] for row in query(f"SELECT position FROM results ORDER BY {key} {way} NULLS LAST, 1 {way}", ())
    ]


def best(query: Query, game_id: str, other_than: str = "") -> Best:
    """Of unaided first tries."""
    return Best(*query(_BEST.format("ranked AND id != ?"), (game_id, other_than) * 3)[0])


def best_on_deal(
    query: Query, game_id: str, deal: int | None, cells: int | None = None, other_than: str = ""
) -> Best:
    by_deal = _BEST.replace("FROM results", "FROM results INDEXED BY results_by_deal")
    return Best(
        *query(by_deal.format("deal = ? AND cells IS ? AND id != ?"), (game_id, deal, cells, other_than) * 3)[
            0
        ]
    )


def best_scores(query: Query, game_id: str) -> list[GameResult]:
    sql = (
        f"{_RESULTS} WHERE result = 'finished' AND game = ? AND ranked ORDER BY score DESC, position LIMIT ?"
    )
    return [GameResult(*row) for row in query(sql, (game_id, BEST_COUNT))]


def current_streak(query: Query, game_id: str) -> int:
    last_loss = "SELECT coalesce(max(position), 0) FROM results WHERE result = 'lost' AND game = ?"
    sql = f"SELECT count(*) FROM results NOT INDEXED WHERE position > ({last_loss}) AND result = 'won' AND game = ?"
    return int(query(sql, (game_id, game_id))[0][0])


def place_of(query: Query, game_id: str, score: int) -> int:
    """Where a finished game stands among the scores. Of equal scores, the earlier is ahead."""
    sql = "SELECT count(*) FROM results WHERE result = 'finished' AND game = ? AND ranked AND score >= ?"
    return max(1, int(query(sql, (game_id, score))[0][0]))


def days_done(query: Query, game_id: str) -> set[date]:
    """The days whose daily was won, or played to its end."""
    sql = "SELECT daily FROM results WHERE daily IS NOT NULL AND game = ? AND +result IN ('won', 'finished')"
    return {date.fromisoformat(day) for (day,) in query(sql, (game_id,))}


def daily_streak(days: Collection[date], today: date) -> int:
    """Days in a row up to today. Today does not break a streak while it can still be played."""
    last = today if today in days else today - timedelta(1)
    streak = 0
    while last - timedelta(streak) in days:
        streak += 1
    return streak


def first_and_last(query: Query, game_id: str, result: str | None = None) -> Iterable[str | None]:
    """When the first and the last game began, of all or of those with this result."""
    end = "SELECT started FROM results WHERE game = ? AND result = coalesce(?, result) ORDER BY position"
    dates: Iterable[str | None] = query(
        f"SELECT ({end} LIMIT 1), ({end} DESC LIMIT 1)", (game_id, result) * 2
    )[0]
    return dates


def trend(values: Sequence[int], least_window: int, dates: Iterable[str | None]) -> Trend:
    stride = max(1, -(-len(values) // _TREND_POINTS))
    window = max(least_window, stride)
    runs = [values[max(0, end - window) : end] for end in range(len(values), 0, -stride)]
    return Trend([sum(run) / len(run) for run in reversed(runs)], window, *dates)
