"""What is done with a finished game from anywhere: its par, its review, and its result as text for a friend."""

from contextlib import suppress
from datetime import date

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from cardgames.core import shared_result
from cardgames.core.record import UnreadableRecord
from cardgames.storage import records, statistics
from cardgames.storage.statistics import GameResult
from cardgames.ui.base.game_ui import GameUis
from cardgames.ui.base.services import Services
from cardgames.ui.i18n import SEPARATOR, tr
from cardgames.ui.widgets.dialog import tell

_MEDALS = {"gold": "🥇", "silver": "🥈", "bronze": "🥉"}


def catch_up(games: GameUis, services: Services, result: GameResult) -> None:
    with suppress(UnreadableRecord):
        if ui := games.get(result.game_id):
            ui.add_par(records.load_finished(services.store, result.id), services)


def review(window: QWidget, games: GameUis, services: Services, record_id: str) -> None:
    try:
        record = records.load_finished(services.store, record_id)
        services.navigator.push.emit(games[record.game_id].replay(record, services))
    except UnreadableRecord:
        text = tr("Its moves cannot be read. Its result still counts, and you can play the deal again.")
        tell(window, tr("This game cannot be replayed"), text)


def copy(games: GameUis, services: Services, record_id: str) -> None:
    result = statistics.result_of(services.store.query, record_id)
    if result is None:
        return
    ui, daily = games[result.game_id], date.fromisoformat(result.daily) if result.daily else None
    cells = tr("%Ln cell(s)", result.cells) if result.cells else ""
    outcome = [ui.result_text(result), *[tr("later try")] * (result.first_try == 0)]
    lines = [
        shared_result.heading(ui.game, result.deal, daily, cells),
        " ".join([*SEPARATOR.join(outcome).split(), *([_MEDALS[result.medal]] if result.medal else [])]),
    ]
    with suppress(UnreadableRecord):
        lines.append(ui.sketch(records.load_finished(services.store, record_id)))
    QGuiApplication.clipboard().setText("\n".join(filter(None, lines)))
