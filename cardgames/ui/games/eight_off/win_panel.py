"""The panel that ends a won game of Eight Off."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLabel

from cardgames.core.durations import clock_face
from cardgames.core.game import Query
from cardgames.core.playthrough import Playthrough
from cardgames.games.eight_off import medals
from cardgames.games.eight_off.coach.known_lines import MovesNeeded
from cardgames.games.eight_off.state import State
from cardgames.storage import statistics
from cardgames.storage.statistics import GameResult
from cardgames.ui.base.names import deal_name, medal_names, medal_text
from cardgames.ui.base.results import copy_button
from cardgames.ui.base.services import Services
from cardgames.ui.games.eight_off.par import moves_beside_par
from cardgames.ui.games.eight_off.words import grade_names
from cardgames.ui.i18n import SEPARATOR, number, tr
from cardgames.ui.widgets.builders import STRETCH, Choice, buttons, column, figure, label, row, with_role
from cardgames.ui.widgets.table_page import Panel


def win_panel(
    playthrough: Playthrough[State], par: MovesNeeded | None, services: Services, choices: Sequence[Choice]
) -> Panel:
    record, moves, store = playthrough.record, moves_beside_par(playthrough), services.store
    figures = {tr("Time"): clock_face(record.milliseconds), tr("Moves"): number(moves)}
    par_text = number(min(par.moves, moves)) if par and par.moves is not None else "…"
    figures[tr("Par (best found)") if par and not par.proven else tr("Par")] = par_text
    praise, medal, note, copy = [], [], [], []
    if (made := playthrough.step.move_count) != moves:
        note = [label(tr("%Ln move(s) with those to the foundations", made), "note", centred=True)]
    if result := statistics.result_of(store.query, record.id):
        figures[tr("Streak")] = number(statistics.current_streak(store.query, record.game_id))
        praise = [*_records_set(store.query, result), *[tr("Unaided")] * bool(result.unaided)]
        medal = _medal_line(result)
        copy = [row(STRETCH, with_role(copy_button(services, record.id), "link"), STRETCH)]
    title = tr("You won!") if record.counts else tr("Solved")
    content = column(
        label(title, "title", centred=True),
        label(deal_name(record, grade_names()), "muted", centred=True),
        4,
        row(*(figure(value, caption) for caption, value in figures.items())),
        *note,
        *medal,
        *([label("★ " + SEPARATOR.join(praise), "praise", wrap=True, centred=True)] if praise else []),
        *copy,
        4,
        spacing=6,
    )
    spoken = [
        title,
        *(f"{caption} {value}" for caption, value in figures.items()),
        *(each.text() for each in medal),
        *praise,
    ]
    return Panel(content, buttons(choices), ", ".join(spoken))


def _records_set(query: Query, result: GameResult) -> list[str]:
    if statistics.wins(query, result.game_id) == 1:
        return [tr("Your first win")]
    if result.ranked:
        before = statistics.best(query, result.game_id, other_than=result.id)
        names = tr("Your fastest win"), tr("Your fewest moves")
    else:
        before = statistics.best_on_deal(query, result, other_than=result.id)
        names = (tr("Best on this deal"),) * 2
    pairs = zip(names, (result.milliseconds, result.moves), before, strict=False)
    beaten = [name for name, now, best in pairs if best is None or now < best]
    return list(dict.fromkeys(beaten)) if result.ranked or not result.first_try else []


def _medal_line(result: GameResult) -> list[QLabel]:
    """The medal, and what the next one would have taken."""
    if not (result.ranked and result.par is not None):
        return []
    names, order = medal_names(), [*medals.MARGINS, None]
    parts = [medal_text(result.medal)] if result.medal else []
    if better := order[: order.index(result.medal)]:
        next_up = str(better[-1])
        parts.append(
            tr("{medal} takes %Ln move(s)", medals.most_moves(next_up, result.par), medal=names[next_up])
        )
    return [
        label(
            ("● " if result.medal else "") + SEPARATOR.join(parts),
            result.medal or "muted",
            wrap=True,
            centred=True,
        )
    ]
