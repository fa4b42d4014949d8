"""The panel that ends a won game of Eight Off."""

from collections.abc import Sequence

from cardgames.core.durations import clock_face
from cardgames.core.game import Query
from cardgames.games.eight_off import results
from cardgames.games.eight_off.results import Achievement, ParAnalysis
from cardgames.storage import statistics
from cardgames.storage.statistics import GameResult
from cardgames.ui.base.copy_button import copy_button
from cardgames.ui.base.names import deal_name, medal_names, medal_text
from cardgames.ui.base.services import Services
from cardgames.ui.games.eight_off.words import grade_names
from cardgames.ui.i18n import SEPARATOR, number, tr
from cardgames.ui.widgets.builders import (
    STRETCH,
    Choice,
    Part,
    buttons,
    column,
    figure,
    label,
    row,
    with_role,
)
from cardgames.ui.widgets.table_page import Panel


def win_panel(analysis: ParAnalysis, services: Services, choices: Sequence[Choice]) -> Panel:
    playthrough, par, query = analysis.playthrough, analysis.par, services.store.query
    record, moves = playthrough.record, results.moves_beside_par(playthrough)
    result = statistics.result_of(query, record.id)  # None for a game that does not count
    title = tr("You won!") if record.counts else tr("Solved")
    par_caption = tr("Par") if par is None or analysis.is_proven else tr("Par (best found)")
    figures = {
        tr("Time"): clock_face(record.milliseconds),
        tr("Moves"): number(moves),
        par_caption: "…" if par is None else number(par),
    }
    if result:
        figures[tr("Streak")] = number(statistics.current_streak(query, record.game_id))
    spoken = [title, *(f"{caption} {value}" for caption, value in figures.items())]
    parts: list[Part] = [row(*(figure(value, caption) for caption, value in figures.items()))]
    if (all_moves := playthrough.step.move_count) != moves:
        parts.append(label(tr("%Ln move(s) with those to the foundations", all_moves), "note", centred=True))
    if result:
        if medal := _medal_line(result):
            parts.append(label(medal, result.medal or "muted", wrap=True, centred=True))
            spoken.append(medal)
        if praise := _praise(query, result):
            parts.append(label("★ " + SEPARATOR.join(praise), "praise", wrap=True, centred=True))
            spoken += praise
        parts.append(row(STRETCH, with_role(copy_button(services, record.id), "link"), STRETCH))
    deal = label(deal_name(record, grade_names()), "muted", centred=True)
    content = column(label(title, "title", centred=True), deal, 4, *parts, 4, spacing=6)
    return Panel(content, buttons(choices), ", ".join(spoken))


def _praise(query: Query, result: GameResult) -> list[str]:
    names = {
        Achievement.FIRST_WIN: tr("Your first win"),
        Achievement.FASTEST_WIN: tr("Your fastest win"),
        Achievement.FEWEST_MOVES: tr("Your fewest moves"),
        Achievement.BEST_ON_DEAL: tr("Best on this deal"),
    }
    praise = [names[each] for each in results.achievements(query, result)]
    return [*praise, tr("Unaided")] if result.unaided else praise


def _medal_line(result: GameResult) -> str:
    """The medal, and what the next one would have taken. Empty if the game could earn none."""
    if not result.ranked or result.par is None:
        return ""
    parts = ["● " + medal_text(result.medal)] if result.medal else []
    if better := results.next_medal(result.medal):
        limit = results.most_moves(better, result.par)
        parts.append(tr("{medal} takes %Ln move(s)", limit, medal=medal_names()[better]))
    return SEPARATOR.join(parts)
