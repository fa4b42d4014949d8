"""The panel that ends a won game of Eight Off."""

from collections.abc import Sequence
from typing import Any

from cardgames.core.durations import clock_face
from cardgames.core.game import Query
from cardgames.core.playthrough import Playthrough
from cardgames.storage import statistics
from cardgames.storage.statistics import GameResult
from cardgames.storage.store import Store
from cardgames.ui.base.names import deal_name
from cardgames.ui.games.eight_off.words import grade_names
from cardgames.ui.i18n import SEPARATOR, number, tr
from cardgames.ui.widgets.builders import Choice, buttons, column, figure, label, row
from cardgames.ui.widgets.table_page import Panel


def win_panel(playthrough: Playthrough[Any], store: Store, choices: Sequence[Choice]) -> Panel:
    record, moves = playthrough.record, playthrough.step.move_count
    figures = {tr("Time"): clock_face(record.milliseconds), tr("Moves"): number(moves)}
    praise = []
    if result := statistics.result_of(store.query, record.id):
        figures[tr("Streak")] = number(statistics.current_streak(store.query, record.game_id))
        praise = [*_records_set(store.query, result), *[tr("Unaided")] * bool(result.unaided)]
    title = tr("You won!") if record.counts else tr("Solved")
    content = column(
        label(title, "title", centred=True),
        label(deal_name(record, grade_names()), "muted", centred=True),
        4,
        row(*(figure(value, caption) for caption, value in figures.items())),
        *([label("★ " + SEPARATOR.join(praise), "praise", wrap=True, centred=True)] if praise else []),
        4,
        spacing=6,
    )
    spoken = [title, *(f"{caption} {value}" for caption, value in figures.items()), *praise]
    return Panel(content, buttons(choices), ", ".join(spoken))


def _records_set(query: Query, result: GameResult) -> list[str]:
    if statistics.wins(query, result.game_id) == 1:
        return [tr("Your first win")]
    if result.ranked:
        before = statistics.best(query, result.game_id, other_than=result.id)
        names = tr("Your fastest win"), tr("Your fewest moves")
    else:
        before = statistics.best_on_deal(
            query, result.game_id, result.deal, result.cells, other_than=result.id
        )
        names = (tr("Best on this deal"),) * 2
    pairs = zip(names, (result.milliseconds, result.moves), before, strict=False)
    beaten = [name for name, now, best in pairs if best is None or now < best]
    return list(dict.fromkeys(beaten)) if result.ranked or not result.first_try else []
