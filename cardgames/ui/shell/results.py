"""What is done with a finished game from anywhere: its par and its review."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from cardgames.core.record import UnreadableRecord
from cardgames.storage import records
from cardgames.storage.statistics import GameResult
from cardgames.ui.base.game_ui import GameUis
from cardgames.ui.base.services import Services
from cardgames.ui.i18n import tr
from cardgames.ui.widgets.dialog import tell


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
