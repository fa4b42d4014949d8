"""Eight Off's page of figures and charts."""

from math import ceil

from PySide6.QtWidgets import QLayout

from cardgames.core.durations import clock_face
from cardgames.games.eight_off import figures
from cardgames.games.eight_off.game import EIGHT_OFF
from cardgames.games.eight_off.state import State
from cardgames.ui.base.daily_line import DailyLine
from cardgames.ui.base.game_ui import GameUi
from cardgames.ui.base.names import medal_names
from cardgames.ui.base.services import Services
from cardgames.ui.games.eight_off.words import grade_names
from cardgames.ui.i18n import NOTHING, day_text, number, percent, tr
from cardgames.ui.widgets.builders import column
from cardgames.ui.widgets.calendar import DailyCalendar
from cardgames.ui.widgets.charts import Bar, TrendChart, bar_chart
from cardgames.ui.widgets.summary import figure_grid, or_nothing, section, summary_page


def statistics_page(ui: GameUi[State], services: Services) -> QLayout:
    summary = figures.summary(services.store.query)
    headline = {
        tr("Played"): number(summary.played),
        tr("Won"): number(summary.won),
        tr("Won unaided"): number(summary.won_unaided),
        tr("Win rate"): percent(summary.won / summary.played) if summary.played else NOTHING,
        tr("Current streak"): number(summary.current_streak),
        tr("Longest streak"): number(summary.longest_streak),
    }
    wins = {
        tr("Fastest win"): or_nothing(clock_face, summary.best.milliseconds),
        tr("Median time of a win"): or_nothing(clock_face, summary.median_milliseconds),
        tr("Fewest moves in a win"): or_nothing(number, summary.best.moves),
        tr("Median moves in a win"): or_nothing(number, summary.median_moves),
    }
    bars = []
    for grade, name in grade_names().items():
        played, won = summary.by_grade.get(grade, (0, 0))
        text = tr("{won} of {played}", won=number(won), played=number(played)) if played else NOTHING
        bars.append(Bar(name, won / max(1, played), f"{percent(won / played)} · {text}" if played else text))
    trend = section(
        tr("Win rate over time"),
        tr("Each point is your win rate over the last %Ln game(s) at that time.", summary.win_rate.window),
        TrendChart(summary.win_rate, 1, percent, tr("Your wins will draw a line here.")),
    )
    by_grade = section(tr("Win rate by grade"), "", bar_chart(bars))
    # The axis ends on an even number, so that its middle is a whole one.
    top = 2 * max(2, ceil(max(summary.over_par.values, default=0) / 2))
    over_par = section(
        tr("Moves over par"),
        tr(
            "Each point is the mean of your last %Ln unaided first win(s) at that time.",
            summary.over_par.window,
        ),
        TrendChart(summary.over_par, top, number, tr("Your wins will draw a line here.")),
    )
    medals = {name: number(summary.medals[medal]) for medal, name in medal_names().items()}
    line = DailyLine(ui, services)
    calendar = DailyCalendar(services.today(), line.day_colours())
    calendar.activated.connect(lambda: services.play_daily(EIGHT_OFF.id, calendar.day))
    calendar.selectionChanged.connect(lambda: line.show_day(calendar.day, day_text(calendar.day)))
    line.show_day(calendar.day, day_text(calendar.day))
    days_won = tr("%Ln day(s) won", len(line.days_done))
    days = column(calendar.with_heading(), line, spacing=4)
    days.setStretch(0, 1)
    daily = section(tr("Daily challenge"), days_won, days)
    return summary_page(
        summary.played,
        services.play_choice(EIGHT_OFF),
        headline,
        (trend, over_par, figure_grid(wins | medals, per_row=4)),
        (daily, by_grade),
    )
