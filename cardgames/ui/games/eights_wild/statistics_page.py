"""8s Wild's page of figures and charts."""

from functools import partial
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from cardgames.core.record import Pace
from cardgames.games.eights_wild import figures
from cardgames.games.eights_wild.game import EIGHTS_WILD
from cardgames.storage import statistics
from cardgames.ui.base.names import medal_names
from cardgames.ui.base.services import Services
from cardgames.ui.games.eights_wild.coach_words import estimate
from cardgames.ui.games.eights_wild.options import WildSettings
from cardgames.ui.games.eights_wild.words import point_sources
from cardgames.ui.i18n import NOTHING, number, percent, started_day, tr
from cardgames.ui.widgets.builders import Choice, column, discard, grid_of, holding, label, link
from cardgames.ui.widgets.charts import Bar, TrendChart, bar_chart
from cardgames.ui.widgets.summary import figure_grid, or_nothing, section, summary_page

_SCORE_GRID = 50_000


def statistics_page(services: Services) -> QLayout:
    """The page shows the scores of one pace, at first the one that the player has chosen."""
    query, frame = services.store.query, column()
    summary, preferred = figures.summary(query), services.preferences.of(WildSettings).pace
    scores = {pace: figures.scores(query, pace) for pace in (preferred, None if preferred else Pace.RELAXED)}
    played = [pace for pace in scores if scores[pace].trend.values] or [preferred]
    shown: list[QWidget] = []

    def show(pace: Pace | None) -> None:
        text = tr("Show the standard pace") if pace else tr("Show the Relaxed pace")
        others = [Choice(text, partial(show, other)) for other in played if other != pace]
        discard(shown.pop() if shown else None)
        shown.append(holding(QWidget(), _page_of_pace(services, summary, scores[pace], pace, others)))
        frame.addWidget(shown[0])

    show(played[0])
    return frame


def _page_of_pace(
    services: Services,
    summary: figures.Summary,
    scores: figures.Scores,
    pace: Pace | None,
    others: list[Choice],
) -> QLayout:
    headline = {
        tr("Played"): number(summary.played),
        tr("Best score, Relaxed") if pace else tr("Best score"): or_nothing(number, scores.highest),
        tr("Rounds cleared"): number(summary.rounds_cleared),
        tr("Bonus rounds reached"): number(summary.bonus_rounds),
    }
    headline |= {name: number(summary.medals[medal]) for medal, name in medal_names().items()}
    beside_par = {
        tr("Choices, mean of a round"): or_nothing(estimate, summary.mean_choice),
        tr("The draw, mean of a round"): or_nothing(estimate, summary.mean_luck),
    }
    quality = section(
        tr("Quality of your decisions"),
        tr(
            "Each point is the mean of your last %Ln first tries at that time.",
            summary.quality.window,
        ),
        TrendChart(summary.quality, 100, number, tr("Your games will draw a line here.")),
    )
    top = _SCORE_GRID * max(4, 2 * ceil(max(scores.trend.values, default=0) / _SCORE_GRID / 2))
    trend = section(
        tr("Scores over time"),
        tr("Each point is the mean score of %Ln finished game(s).", scores.trend.window)
        if scores.trend.window > 1
        else tr("Each point is a finished game."),
        TrendChart(scores.trend, top, number, tr("Your games will draw a line here.")),
    )
    total = sum(summary.points.values())
    shares = {name: summary.points[source] / max(1, total) for source, name in point_sources().items()}
    bars = [Bar(name, share, percent(share) if total else NOTHING) for name, share in shares.items()]
    sources = section(tr("Where the points came from"), "", bar_chart(bars))
    best = section(
        tr("Ten best scores, Relaxed") if pace else tr("Ten best scores"),
        "",
        column(_best_scores(scores.best), *map(link, others)),
    )
    return summary_page(
        summary.played,
        services.play_choice(EIGHTS_WILD),
        headline,
        (quality, trend, figure_grid(beside_par, per_row=2)),
        (best, sources),
    )


def _best_scores(results: list[statistics.GameResult]) -> QLayout:
    grid = grid_of(14, 2)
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
            grid.setColumnStretch(at, 1 if at else 0)
        grid.setRowStretch(line, 1)
    return grid
