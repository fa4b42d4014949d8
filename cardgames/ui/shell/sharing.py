"""Results that are copied for a friend, and what is pasted or dropped: a friend's result, or a board."""

from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from cardgames.core import shared_result
from cardgames.core.record import UnreadableRecord
from cardgames.core.shared_result import Invitation
from cardgames.storage import records, statistics
from cardgames.ui.base.game_ui import GameUis
from cardgames.ui.base.requests import PlaySharedDeal
from cardgames.ui.base.services import Services
from cardgames.ui.i18n import SEPARATOR, day_text, tr
from cardgames.ui.widgets.builders import Choice
from cardgames.ui.widgets.dialog import tell

_LONGEST_MESSAGE = 4_096  # a result is looked for only this far into a text
_MEDALS = {"gold": "🥇", "silver": "🥈", "bronze": "🥉"}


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


def source_in(data: QMimeData | None) -> str | Path:
    files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
    return Path(files[0]) if files else data.text() if data else ""


def receive(window: QWidget, games: GameUis, services: Services, source: str | Path) -> None:
    text = source[:_LONGEST_MESSAGE] if isinstance(source, str) else ""
    if invited := shared_result.find(text, (ui.game for ui in games.values())):
        _offer(window, games[invited.game_id].game.name, services, invited)
        return
    for ui in games.values():
        if ui.open_board(source, services):
            return


def _offer(window: QWidget, name: str, services: Services, invited: Invitation) -> None:
    if invited.daily is None:
        assert invited.deal is not None  # a result names a day or a deal
        title = tr("{game}, deal {number}", game=name, number=invited.deal)
        title += f" ({tr('%Ln cell(s)', invited.cells)})" if invited.cells else ""
        deal = PlaySharedDeal(invited.deal, invited.cells)
        play = partial(services.play, invited.game_id, deal)
    else:
        title = tr("{game}, the daily of {day}", game=name, day=day_text(invited.daily))
        play = partial(services.play_daily, invited.game_id, invited.daily)
    if invited.daily and invited.daily > services.today():
        tell(window, title, tr("That day has not begun here yet. Its daily will be waiting when it does."))
    else:
        tell(
            window,
            title,
            tr("Play the same cards as in this result?"),
            Choice(tr("Play"), play),
            Choice(tr("Cancel")),
        )
