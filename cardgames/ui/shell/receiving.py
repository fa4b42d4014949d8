"""What is pasted into the window or dropped on it: a friend's result, or a board as text or a file."""

from functools import partial
from operator import methodcaller
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QWidget

from cardgames.core import shared_result
from cardgames.core.shared_result import Invitation
from cardgames.ui.base.game_ui import GameUis
from cardgames.ui.base.services import Services
from cardgames.ui.i18n import day_text, tr
from cardgames.ui.widgets.builders import Choice
from cardgames.ui.widgets.dialog import tell

_LONGEST_MESSAGE = 4_096  # a result is looked for only this far into a text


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
        title = tr("{game}, deal {number}", game=name, number=invited.deal)
        title += f" ({tr('%Ln cell(s)', invited.cells)})" if invited.cells else ""
        deal = methodcaller("play_invited", invited.deal, invited.cells)
        play = partial(services.navigator.play.emit, invited.game_id, deal)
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
