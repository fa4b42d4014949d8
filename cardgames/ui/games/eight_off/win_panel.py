"""The panel that ends a won game of Eight Off."""

from collections.abc import Sequence
from typing import Any

from cardgames.core.durations import clock_face
from cardgames.core.playthrough import Playthrough
from cardgames.storage import statistics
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
    if record.counts:
        figures[tr("Streak")] = number(statistics.current_streak(store.query, record.game_id))
        before = statistics.best(store.query, record.game_id, other_than=record.id)
        if before.milliseconds is None or before.moves is None:
            praise.append(tr("Your first win"))
        else:
            praise += [tr("Your fastest win")] * (record.milliseconds < before.milliseconds)
            praise += [tr("Your fewest moves")] * (moves < before.moves)
        praise += [tr("Unaided")] * record.unaided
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
