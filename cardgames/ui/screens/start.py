"""The start page: a tile for each game, with its picture and the ways into it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from cardgames.core.record import Record
from cardgames.storage import records
from cardgames.ui.base import commands
from cardgames.ui.base.commands import Command
from cardgames.ui.base.daily_line import DailyLine
from cardgames.ui.base.game_ui import GameUi, GameUis
from cardgames.ui.base.names import deal_name
from cardgames.ui.base.requests import NewGame, Resume
from cardgames.ui.base.screen import PageScreen
from cardgames.ui.base.services import Services
from cardgames.ui.i18n import SEPARATOR, tr
from cardgames.ui.widgets.builders import (
    STRETCH,
    Choice,
    button,
    card,
    column,
    holding,
    label,
    link,
    row,
    rule,
)
from cardgames.ui.widgets.icons import icon
from cardgames.ui.widgets.picture import Picture
from cardgames.ui.widgets.scrolling import Scrolling
from cardgames.ui.widgets.theme import look_of, rem


class _Tile(NamedTuple):
    """A game's card, and the two parts of it whose height depends on their text."""

    card: QWidget
    words: QWidget
    daily: QWidget


class _Tiles(QWidget):
    """Lays the tiles side by side with their pictures and buttons in line, or in a tall window one over another."""

    def __init__(self, tiles: Sequence[_Tile]) -> None:
        super().__init__()
        self._tiles = tiles
        self._line = row(spacing=20)
        for tile in tiles:
            self._line.addWidget(tile.card, 1)
        holding(self, self._line)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_tall = self.window().height() > self.window().width()
        self._line.setDirection(
            QBoxLayout.Direction.TopToBottom if is_tall else QBoxLayout.Direction.LeftToRight
        )
        for layout in self.findChildren(QLayout):  # outermost first, so that the parts have their widths
            layout.activate()
        for alike in ([tile.words for tile in self._tiles], [tile.daily for tile in self._tiles]):
            for part in alike:
                part.setMinimumHeight(max(each.heightForWidth(each.width()) for each in alike))


class StartScreen(PageScreen):
    has_toolbar = False

    def __init__(self, games: GameUis, services: Services, run: Callable[[Command], None]) -> None:
        super().__init__()
        self._games, self._services, self._run = games, services, run
        # The date is checked each minute. One timer set for midnight would be late if the machine slept.
        self.midnight = QTimer(self, interval=60_000, timerType=Qt.TimerType.VeryCoarseTimer)
        self.midnight.timeout.connect(self._follow_the_date)
        self.midnight.start()

    def _follow_the_date(self) -> None:
        if self._day != self._services.today():
            self.redraw()

    def content(self) -> QWidget:
        self._day = self._services.today()
        top = row(label("Cardgames", "title"), STRETCH)
        for command in (commands.DAILY, commands.STATISTICS, commands.SETTINGS):
            shortcut = button(Choice(" " + command.text().rstrip("…"), partial(self._run, command)))
            shortcut.setIcon(icon(command.tool.icon if command.tool else ""))
            top.addWidget(shortcut)
        tiles = [self._tile(ui) for ui in self._games.values()]
        content = holding(QWidget(), column(top, _Tiles(tiles), spacing=14), 24, 16)
        content.setMaximumSize(2200, 1400)
        page = Scrolling(row(content))
        page.setFocusProxy(tiles[0].card)
        return page

    def _tile(self, ui: GameUi[Any]) -> _Tile:
        store, play = self._services.store, partial(self._services.play, ui.game.id)
        daily = DailyLine(ui, self._services)
        daily.show_day(self._day, tr("Today’s daily"))
        under_way = (each.record for each in records.under_way(store, ui.game) if each.record.has_moves)
        # Until it is done, today's daily is resumed from its own line.
        waiting = [each for each in under_way if each.daily != self._day or self._day in daily.days_done]
        record = waiting[0] if waiting else None
        resume = [partial(play, Resume(each.id)) for each in waiting]
        new_game = partial(play, NewGame())
        main = button(Choice(tr("Resume"), resume[0]) if record else Choice(tr("Play"), new_game), True)
        main.setAccessibleDescription(ui.game.name)
        others = row(*ui.start_widgets(self._services))
        if record:
            others.insertWidget(0, button(Choice(tr("New game"), new_game)))
        others.addStrut(max(38, rem(1.4) + 18))  # a button and a drop-down differ by a pixel or two

        picture = Picture(ui.picture, look_of(self._services.preferences.now), self._services.decks)
        # In a low window the picture shrinks, and the words do not.
        picture.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        picture.setCursor(Qt.CursorShape.PointingHandCursor)
        picture.clicked.connect(main.click)
        news = deal_name(record, ui.grade_names()) if record else ui.record_so_far(self._services)
        also = [
            row(link(Choice(tr("Also waiting: {game}", game=_short_name(each)), act)), STRETCH)
            for each, act in zip(waiting[1:], resume[1:], strict=True)
        ]
        words = holding(
            QWidget(),
            column(label(ui.pitch(), wrap=True), label(news, "muted", wrap=True), *also, STRETCH, spacing=2),
        )
        content = column(
            picture, 4, label(ui.game.name, "title"), words, main, others, 2, rule(), daily, spacing=6
        )
        content.setStretch(0, 1)
        tile = card(content, 14)
        tile.setFocusProxy(main)
        return _Tile(tile, words, daily)


def _short_name(record: Record) -> str:
    return SEPARATOR.join(deal_name(record).split(SEPARATOR)[: 1 if record.daily else 2])
