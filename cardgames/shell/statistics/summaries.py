"""Each game's page of figures and charts."""

from collections.abc import Callable, Mapping
from datetime import date
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from cardgames.core.durations import clock_face
from cardgames.games import EIGHT_OFF
from cardgames.i18n import number, percent, tr
from cardgames.shell.calendar import DailyCalendar
from cardgames.shell.names import NOTHING, grade_names, point_sources
from cardgames.shell.services import Services
from cardgames.shell.statistics.charts import Bar, TrendChart, bar_chart, started_day
from cardgames.shell.widgets import Choice, Part, button, card, column, figure, grid_of, label, row
from cardgames.storage import statistics

_SCORE_GRID = 50_000


def eight_off_page(services: Services, play: Choice, play_daily: Callable[[date], None]) -> QLayout:
    summary = statistics.eight_off_summary(services.store.query)
    figures = {
        tr("Played"): number(summary.played),
        tr("Won"): number(summary.won),
        tr("Won unaided"): number(summary.won_unaided),
        tr("Win rate"): percent(summary.won / summary.played) if summary.played else NOTHING,
        tr("Current streak"): number(summary.current_streak),
        tr("Longest streak"): number(summary.longest_streak),
    }
    wins = {
        tr("Fastest win"): _or_nothing(clock_face, summary.best.milliseconds),
        tr("Median time of a win"): _or_nothing(clock_face, summary.median_milliseconds),
        tr("Fewest moves in a win"): _or_nothing(number, summary.best.moves),
        tr("Median moves in a win"): _or_nothing(number, summary.median_moves),
    }
    bars = []
    for grade, name in grade_names().items():
        played, won = summary.by_grade.get(grade, (0, 0))
        text = tr("{won} of {played}", won=number(won), played=number(played)) if played else NOTHING
        bars.append(Bar(name, won / max(1, played), f"{percent(won / played)} · {text}" if played else text))
    trend = _section(
        tr("Win rate over time"),
        tr("Each point is your win rate over the last %Ln game(s) at that time.", summary.win_rate.window),
        TrendChart(summary.win_rate, 1, percent, tr("Your wins will draw a line here.")),
    )
    by_grade = _section(tr("Win rate by grade"), "", bar_chart(bars))
    days = statistics.days_done(services.store.query, EIGHT_OFF)
    calendar = DailyCalendar(services.today(), days)
    calendar.activated.connect(lambda: play_daily(calendar.day))
    streak = (
        tr("%Ln day(s) won", len(days))
        + ", "
        + tr("streak of %Ln day(s)", statistics.daily_streak(days, services.today()))
    )
    daily = _section(tr("Daily challenge"), streak, calendar.with_heading())
    return _page(summary.played, play, figures, (trend, by_grade), (daily, _figures(wins, per_row=2)))


def wild_page(services: Services, play: Choice) -> QLayout:
    summary = statistics.wild_summary(services.store.query)
    figures = {
        tr("Played"): number(summary.played),
        tr("Best score"): _or_nothing(number, summary.best_scores[0].score if summary.best_scores else None),
        tr("Rounds cleared"): number(summary.rounds_cleared),
        tr("Bonus rounds reached"): number(summary.bonus_rounds),
        tr("Longest match streak"): number(summary.longest_streak),
    }
    top = _SCORE_GRID * max(4, 2 * ceil(max(summary.scores.values, default=0) / _SCORE_GRID / 2))
    window = summary.scores.window
    trend = _section(
        tr("Scores over time"),
        tr("Each point is the mean score of %Ln finished game(s).", window)
        if window > 1
        else tr("Each point is a finished game."),
        TrendChart(summary.scores, top, number, tr("Your scores will draw a line here.")),
    )
    total = sum(summary.points.values())
    shares = {name: summary.points[source] / max(1, total) for source, name in point_sources().items()}
    bars = [Bar(name, share, percent(share) if total else NOTHING) for name, share in shares.items()]
    sources = _section(tr("Where the points came from"), tr("Shares of all your points."), bar_chart(bars))
    best = _section(tr("Ten best scores"), "", _best_scores(summary.best_scores))
    return _page(summary.played, play, figures, (trend, sources), (best,))


def _best_scores(results: list[statistics.GameResult]) -> QLayout:
    grid = grid_of(14, 6)
    lines = [("", tr("Score"), tr("Date"), tr("Deal"))]
    for place in range(statistics.BEST_COUNT):
        cells = (NOTHING, NOTHING, NOTHING)
        if place < len(results):
            result = results[place]
            cells = (number(result.score or 0), started_day(result.started), str(result.deal))
        lines.append((number(place + 1), *cells))
    for line, texts in enumerate(lines):
        for at, text in enumerate(texts):
            role = "strong" if line and at == 1 else "muted"
            grid.addWidget(label(text, role), line, at, Qt.AlignmentFlag.AlignRight)
            grid.setColumnStretch(at, bool(at))
        grid.setRowStretch(line, 1)
    return grid


def _page(
    played: int,
    play: Choice,
    figures: Mapping[str, str],
    left: tuple[QWidget, ...],
    right: tuple[QWidget, ...],
) -> QLayout:
    columns = row(spacing=12)
    for sections, share in ((left, 3), (right, 2)):
        stack = column(*sections, spacing=12)
        stack.setStretch(0, 1)
        columns.addLayout(stack, share)
    if played:
        head = _figures(figures, len(figures))
    else:
        welcome = column(
            label(tr("Your record starts with your first game"), "heading", wrap=True),
            label(tr("Every game you finish is kept here, for good."), "muted", wrap=True),
            spacing=2,
        )
        line = row(welcome, button(play, primary=True))
        line.setStretch(0, 1)
        head = card(line)
    page = column(head, columns, spacing=12)
    page.setStretch(1, 1)
    return page


def _figures(figures: Mapping[str, str], per_row: int) -> QWidget:
    grid = grid_of(8, 10)
    for at, (caption, value) in enumerate(figures.items()):
        grid.addLayout(figure(value, caption), at // per_row, at % per_row)
        grid.setColumnStretch(at % per_row, 1)
    return card(grid, 12)


def _section(title: str, note: str, content: Part) -> QWidget:
    heading = column(label(title, "heading"), *([label(note, "note", wrap=True)] if note else []), spacing=0)
    layout = column(heading, content, spacing=10)
    layout.setStretch(1, 1)
    return card(layout)


def _or_nothing(as_text: Callable[[float], str], value: float | None) -> str:
    return NOTHING if value is None else as_text(value)
