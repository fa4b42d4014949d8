"""Each game as a picture, with the ways into it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QSizePolicy, QWidget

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


class _Tiles(QWidget):
    """Side by side with their pictures and buttons in line, or in a tall window one over another."""

    def __init__(self, tiles: Iterable[QWidget]) -> None:
        super().__init__()
        self._line = row(spacing=20)
        for tile in tiles:
            self._line.addWidget(tile, 1)
        holding(self, self._line)

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_tall = self.window().height() > self.window().width()
        self._line.setDirection(
            QBoxLayout.Direction.TopToBottom if is_tall else QBoxLayout.Direction.LeftToRight
        )
        for layout in self.findChildren(QLayout):  # outermost first, so that the parts have their widths
            layout.activate()
        for name in ("words", "daily"):
            alike = self.findChildren(QWidget, name)
            for part in alike:
                part.setMinimumHeight(max(each.heightForWidth(each.width()) for each in alike))


class StartScreen(PageScreen):
    has_toolbar = False

    def __init__(self, games: GameUis, services: Services, run: Callable[[Command], None]) -> None:
        super().__init__()
        self._games, self._services, self._run = games, services, run
        # A minute, rather than the time until midnight, which a sleep would put out.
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
            link = button(Choice(" " + command.text().rstrip("…"), partial(self._run, command)))
            link.setIcon(icon(command.tool.icon if command.tool else ""))
            top.addWidget(link)
        tiles = _Tiles(map(self._tile, self._games.values()))
        content = holding(QWidget(), column(top, tiles, spacing=14), 24, 16)
        content.setMaximumSize(2200, 1400)
        page = Scrolling(row(content))
        page.setFocusProxy(content.findChildren(QFrame, "tile")[0])
        return page

    def _tile(self, ui: GameUi[Any]) -> QWidget:
        store, play = self._services.store, partial(self._services.play, ui.game.id)
        daily = DailyLine(ui, self._services)
        daily.show_day(self._day, tr("Today’s daily"))
        daily.setObjectName("daily")
        under_way = (each.record for each in records.under_way(store, ui.game) if each.record.has_moves)
        # Until it is done, today's daily is resumed from its own line.
        waiting = [each for each in under_way if each.daily != self._day or self._day in daily.days_done]
        record = waiting[0] if waiting else None
        resume = [partial(play, Resume(each.id)) for each in waiting]
        new_game = partial(play, NewGame())
        main = button(Choice(tr("Resume"), resume[0]) if record else Choice(tr("Play"), new_game), True)
        main.setAccessibleDescription(ui.game.name)
        others = row(
            *([button(Choice(tr("New game"), new_game))] if record else []), *ui.start_widgets(self._services)
        )
        others.addStrut(max(38, rem(1.4) + 18))  # a button and a drop-down differ by a pixel or two

        picture = Picture(ui.picture, look_of(self._services.preferences.now))
        picture.setSizePolicy(
            QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored
        )  # it gives way to the words
        picture.setCursor(Qt.CursorShape.PointingHandCursor)
        picture.clicked.connect(main.click)
        news = deal_name(record, ui.grade_names()) if record else ui.record_so_far(self._services)
        also = [
            _link(Choice(tr("Also waiting: {game}", game=_short_name(each)), act))
            for each, act in zip(waiting, resume, strict=True)
        ][1:]
        words = holding(
            QWidget(),
            column(label(ui.pitch(), wrap=True), label(news, "muted", wrap=True), *also, STRETCH, spacing=2),
        )
        words.setObjectName("words")
        content = column(
            picture, 4, label(ui.game.name, "title"), words, main, others, 2, rule(), daily, spacing=6
        )
        content.setStretch(0, 1)
        tile = card(content, 14)
        tile.setObjectName("tile")
        tile.setFocusProxy(main)
        return tile


def _short_name(record: Record) -> str:
    return SEPARATOR.join(deal_name(record).split(SEPARATOR)[: 1 if record.daily else 2])


def _link(choice: Choice) -> QLayout:
    return row(link(choice), STRETCH)
