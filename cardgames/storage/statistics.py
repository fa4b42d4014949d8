"""Statistics of any game: always queries over the results, never counters."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from cardgames.core.game import Query
from cardgames.core.record import Record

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
    pace: str | None  # unless it is the standard one
    quality: int | None  # of the decisions, from 0 to 100


class Filter(NamedTuple):
    """Which results are wanted. None lets any through."""

    game_id: str | None = None
    result: str | None = None
    medal: bool | None = None
    daily: bool | None = None
    deal: int | None = None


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
_RANKED_SCORES = "result = 'finished' AND game = ? AND pace IS ? AND ranked"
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


def awaiting_par(query: Query) -> list[tuple[str, str]]:
    """The id and the game of each result whose par is still to be found, oldest first.

    A result of format 1, which is the only kind with no `first_try`, never gets one.
    """
    wanted = "par ISNULL AND first_try NOTNULL AND result IN ('won', 'finished')"
    return query(f"SELECT id, game FROM results NOT INDEXED WHERE {wanted} ORDER BY position", ())


def result_on(query: Query, game_id: str, day: date) -> GameResult | None:
    """Of a day's tries, the first that was won or played to its end, or else the first."""
    sql = (
        f"{_RESULTS} INDEXED BY dailies WHERE daily = ? AND game = ?"
        " ORDER BY result NOT IN ('won', 'finished'), position LIMIT 1"
    )
    rows = query(sql, (day.isoformat(), game_id))
    return GameResult(*rows[0]) if rows else None


def medal_counts(query: Query, game_id: str) -> dict[str, int]:
    counts = dict(
        query("SELECT medal, count(*) FROM results WHERE medal NOTNULL AND game = ? GROUP BY 1", (game_id,))
    )
    return {medal: counts.get(medal, 0) for medal in ("gold", "silver", "bronze")}


def wins(query: Query, game_id: str) -> int:
    return int(query("SELECT count(*) FROM results WHERE result = 'won' AND game = ?", (game_id,))[0][0])


def positions(query: Query, sorted_by: str, descending: bool, wanted: Filter) -> list[int]:
    """The wanted results' positions, in the order of one of GameResult's fields."""
    if sorted_by not in GameResult._fields:
        raise ValueError(f"cannot sort by {sorted_by}")
    key = {"started": "julianday(started)", "game_id": "game"}.get(sorted_by, sorted_by)
    way = "DESC" if descending else "ASC"
    tests = ("game = ?", "result = ?", "(medal NOTNULL) = ?", "(daily NOTNULL) = ?", "deal = ?")
    given = {test: value for test, value in zip(tests, wanted, strict=True) if value is not None}
    sql = f"SELECT position FROM results WHERE {' AND '.join(['1', *given])} ORDER BY {key} {way} NULLS LAST, 1 {way}"
    return [row[0] for row in query(sql, list(given.values()))]


def best(query: Query, game_id: str, pace: str | None = None, other_than: str = "") -> Best:
    """Of unaided first tries."""
    return Best(*query(_BEST.format("ranked AND pace IS ? AND id != ?"), (game_id, pace, other_than) * 3)[0])


def best_on_deal(query: Query, like: Record | GameResult, other_than: str = "") -> Best:
    """Of the games with this one's deal, cells and pace."""
    by_deal = _BEST.replace("FROM results", "FROM results INDEXED BY results_by_deal")
    sql = by_deal.format("deal = ? AND cells IS ? AND pace IS ? AND id != ?")
    return Best(*query(sql, (like.game_id, like.deal, like.cells, like.pace, other_than) * 3)[0])


def best_scores(query: Query, game_id: str, pace: str | None) -> list[GameResult]:
    sql = f"{_RESULTS} WHERE {_RANKED_SCORES} ORDER BY score DESC, position LIMIT ?"
    return [GameResult(*row) for row in query(sql, (game_id, pace, BEST_COUNT))]


def current_streak(query: Query, game_id: str) -> int:
    last_loss = "SELECT coalesce(max(position), 0) FROM results WHERE result = 'lost' AND game = ?"
    sql = f"SELECT count(*) FROM results NOT INDEXED WHERE position > ({last_loss}) AND result = 'won' AND game = ?"
    return int(query(sql, (game_id, game_id))[0][0])


def place_of(query: Query, result: GameResult) -> int:
    """Where a finished game stands among the scores of its pace. Of equal scores, the earlier is ahead."""
    sql = f"SELECT count(*) FROM results WHERE {_RANKED_SCORES} AND score >= ?"
    return max(1, int(query(sql, (result.game_id, result.pace, result.score))[0][0]))


def days_done(query: Query, game_id: str) -> dict[date, str | None]:
    """The days whose daily was won, or played to its end, each with its medal."""
    sql = (
        "SELECT daily, max(medal) FROM results"  # only a day's first try can have one
        " WHERE daily IS NOT NULL AND game = ? AND +result IN ('won', 'finished') GROUP BY daily"
    )
    return {date.fromisoformat(day): medal for day, medal in query(sql, (game_id,))}


def daily_streak(days: Collection[date], today: date) -> int:
    """Days in a row up to today. Today does not break a streak while it can still be played."""
    last = today if today in days else today - timedelta(1)
    streak = 0
    while last - timedelta(streak) in days:
        streak += 1
    return streak


def first_and_last(query: Query, game_id: str) -> Iterable[str | None]:
    """When the first and the last game began."""
    end = "SELECT started FROM results WHERE game = ? ORDER BY position"
    dates: Iterable[str | None] = query(f"SELECT ({end} LIMIT 1), ({end} DESC LIMIT 1)", (game_id,) * 2)[0]
    return dates


def trend(values: Sequence[int], least_window: int, dates: Iterable[str | None]) -> Trend:
    stride = max(1, -(-len(values) // _TREND_POINTS))
    window = max(least_window, stride)
    runs = [values[max(0, end - window) : end] for end in range(len(values), 0, -stride)]
    return Trend([sum(run) / len(run) for run in reversed(runs)], window, *dates)
