"""Eight Off's statistics, for its page in the window and for `cardgames stats`."""

from collections import Counter
from itertools import groupby
from statistics import median
from typing import Any, NamedTuple

from cardgames.core.durations import seconds
from cardgames.core.game import Query
from cardgames.games.trends import Sample, Trend, trend
from cardgames.storage import statistics

GAME_ID = "eight-off"


class _Game(NamedTuple):
    """What the statistics need of one game that has ended."""

    started: str
    won: int
    unaided: int | None
    grade: int | None
    milliseconds: int
    moves: int
    medal: str | None
    over_par: int | None  # Only an unaided first win has this, once its par is known.


class Summary(NamedTuple):
    """The figures of every game that has ended."""

    played: int
    won: int
    won_unaided: int
    current_streak: int
    longest_streak: int
    best: statistics.Best
    median_milliseconds: float | None
    median_moves: float | None
    median_over_par: float | None
    played_by_grade: Counter[int | None]
    won_by_grade: Counter[int | None]
    medals: dict[str, int]
    over_par: Trend
    win_rate: Trend


def summary(query: Query) -> Summary:
    """This reads the whole history, so the window calls it in the background."""
    select = (
        "SELECT started, result = 'won', unaided, grade, milliseconds, moves, medal,"
        " CASE WHEN ranked AND result = 'won' THEN beside_par - par END FROM results"
    )
    games = [_Game(*row) for row in statistics.in_pieces(query, select, "game = ?", (GAME_ID,))]
    wins = [game for game in games if game.won]
    streaks = [len(list(run)) for won, run in groupby(game.won for game in games) if won]
    over_par = [Sample(game.over_par, game.started) for game in games if game.over_par is not None]
    medals = Counter(game.medal for game in games)
    return Summary(
        played=len(games),
        won=len(wins),
        won_unaided=sum(1 for win in wins if win.unaided),
        current_streak=streaks[-1] if games and games[-1].won else 0,
        longest_streak=max(streaks, default=0),
        best=statistics.best(query, GAME_ID),
        median_milliseconds=_median([win.milliseconds for win in wins]),
        median_moves=_median([win.moves for win in wins]),
        median_over_par=median(sample.figure for sample in over_par) if over_par else None,
        played_by_grade=Counter(game.grade for game in games),
        won_by_grade=Counter(win.grade for win in wins),
        medals={medal: medals[medal] for medal in statistics.MEDALS},
        over_par=trend(over_par, least_window=5),
        win_rate=trend([Sample(game.won, game.started) for game in games], least_window=10),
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


def _median(figures: list[int]) -> float | None:
    """Always a float, as the exported JSON has it."""
    return float(median(figures)) if figures else None
