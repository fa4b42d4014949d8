"""The statistics page: a tab for each game and one for the history, each built when first shown."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QScrollArea, QTabWidget, QWidget

from cardgames.core.record import UnreadableRecord
from cardgames.games import EIGHT_OFF, EIGHTS_WILD
from cardgames.i18n import tr
from cardgames.shell import data_files
from cardgames.shell.dialogs.ask import tell
from cardgames.shell.names import game_name
from cardgames.shell.statistics.history import history_page
from cardgames.shell.statistics.summaries import eight_off_page, wild_page
from cardgames.shell.widgets import Choice, holding, row, with_role
from cardgames.storage import games
from cardgames.storage.statistics import GameResult

if TYPE_CHECKING:
    from cardgames.shell.window import MainWindow


class StatisticsPage(QTabWidget):
    def __init__(self, window: "MainWindow", tab: int) -> None:
        super().__init__()
        self._window, services = window, window.services

        def play(game: str) -> Choice:
            return Choice(tr("Play {game}", game=game_name(game)), partial(window.play, game))

        self._builders: dict[str, Callable[[], QLayout]] = {
            game_name(EIGHT_OFF): lambda: eight_off_page(
                services, play(EIGHT_OFF), partial(window.play_daily, EIGHT_OFF)
            ),
            game_name(EIGHTS_WILD): lambda: wild_page(services, play(EIGHTS_WILD)),
            tr("History"): lambda: history_page(services.store.query, self._replay, self._play_again),
        }
        self._areas = [QScrollArea(widgetResizable=True) for _ in self._builders]
        for title, area in zip(self._builders, self._areas, strict=True):
            area.setAccessibleName(title)
            self.addTab(area, title)
        self.setObjectName("statistics")
        self.setCornerWidget(holding(QWidget(), row(self._data_button()), 16, 2))
        self.setCurrentIndex(tab)
        self.currentChanged.connect(self._build)
        self._build(tab)

    def _build(self, tab: int) -> None:
        if self._areas[tab].widget() is None:
            content = holding(QWidget(), list(self._builders.values())[tab](), 16, 12)
            content.setMaximumSize(2400, 1400)
            self._areas[tab].setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._areas[tab].setWidget(content)

    def _data_button(self) -> QPushButton:
        window, made = self._window, with_role(QPushButton(tr("Your data")), "menu")
        store, menu = window.services.store, QMenu(made)
        menu.addAction(tr("Export as CSV…"), partial(data_files.export, window, store, "csv"))
        menu.addAction(tr("Export as JSON…"), partial(data_files.export, window, store, "json"))
        menu.addSeparator()
        menu.addAction(tr("Back up everything…"), partial(data_files.back_up, window, store))
        menu.addAction(
            tr("Restore a backup…"), partial(data_files.choose_and_restore, window, store, window.reload)
        )
        menu.addSeparator()
        menu.addAction(tr("Reset statistics…"), partial(data_files.reset, window, store, window.reload))
        made.setMenu(menu)
        return made

    def _replay(self, result: GameResult) -> None:
        try:
            self._window.host(result.game).replay(games.load_finished(self._window.services.store, result.id))
        except UnreadableRecord:
            text = tr("Its moves cannot be read. Its result still counts, and you can play the deal again.")
            tell(self, tr("This game cannot be replayed"), text)

    def _play_again(self, result: GameResult) -> None:
        if result.daily:
            self._window.play_daily(result.game, date.fromisoformat(result.daily))
        else:
            self._window.play(result.game, partial(self._window.host(result.game).play_deal, result.deal))
