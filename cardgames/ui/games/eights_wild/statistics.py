"""8s Wild's page of figures and charts."""

from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from cardgames.games.eights_wild import figures
from cardgames.games.eights_wild.game import EIGHTS_WILD
from cardgames.storage import statistics
from cardgames.ui.base.services import Services
from cardgames.ui.games.eights_wild.words import point_sources
from cardgames.ui.i18n import NOTHING, number, percent, started_day, tr
from cardgames.ui.widgets.builders import grid_of, label
from cardgames.ui.widgets.charts import Bar, TrendChart, bar_chart
from cardgames.ui.widgets.summary import or_nothing, section, summary_page

_SCORE_GRID = 50_000


def page(services: Services) -> QLayout:
    summary = figures.summary(services.store.query)
    headline = {
        tr("Played"): number(summary.played),
        tr("Best score"): or_nothing(number, summary.best_scores[0].score if summary.best_scores else None),
        tr("Rounds cleared"): number(summary.rounds_cleared),
        tr("Bonus rounds reached"): number(summary.bonus_rounds),
        tr("Longest match streak"): number(summary.longest_streak),
    }
    top = _SCORE_GRID * max(4, 2 * ceil(max(summary.scores.values, default=0) / _SCORE_GRID / 2))
    window = summary.scores.window
    trend = section(
        tr("Scores over time"),
        tr("Each point is the mean score of %Ln finished game(s).", window)
        if window > 1
        else tr("Each point is a finished game."),
        TrendChart(summary.scores, top, number, tr("Your scores will draw a line here.")),
    )
    total = sum(summary.points.values())
    shares = {name: summary.points[source] / max(1, total) for source, name in point_sources().items()}
    bars = [Bar(name, share, percent(share) if total else NOTHING) for name, share in shares.items()]
    sources = section(tr("Where the points came from"), tr("Shares of all your points."), bar_chart(bars))
    best = section(tr("Ten best scores"), "", _best_scores(summary.best_scores))
    return summary_page(
        summary.played, services.play_choice(EIGHTS_WILD), headline, (trend, sources), (best,)
    )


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
