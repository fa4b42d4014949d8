"""Both games, each as a picture, with the ways into it."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from cardgames.core.durations import clock_face
from cardgames.games import EIGHT_OFF, EIGHTS_WILD, GAMES
from cardgames.i18n import number, tr
from cardgames.shell.commands import Command
from cardgames.shell.controls import setting_choice
from cardgames.shell.icons import icon
from cardgames.shell.names import SEPARATOR, deal_name, game_name, grade_choices
from cardgames.shell.picture import Picture
from cardgames.shell.scrolling import Scrolling
from cardgames.shell.theme import look_of, rem
from cardgames.shell.widgets import STRETCH, Choice, button, card, column, holding, label, row
from cardgames.storage import statistics

if TYPE_CHECKING:
    from cardgames.shell.window import MainWindow

_LINKS = {Command.DAILY: "daily", Command.STATISTICS: "statistics", Command.SETTINGS: "settings"}


def start_page(window: "MainWindow") -> QWidget:
    top = row(label("Cardgames", "title"), STRETCH)
    for command, icon_name in _LINKS.items():
        action = window.menus.by_name[command]
        link = button(Choice(" " + action.iconText().rstrip("…"), action.trigger))
        link.setIcon(icon(icon_name))
        top.addWidget(link)
    tiles = row(spacing=20)
    for game in GAMES:
        tiles.addWidget(_tile(window, game), 1)
    content = holding(QWidget(), column(top, tiles, spacing=14), 24, 16)
    content.setMaximumSize(2200, 1240)
    page = Scrolling(row(content))
    page.setObjectName("start")
    page.setFocusProxy(content.findChildren(QFrame, "tile")[0])
    return page


def _tile(window: "MainWindow", game: str) -> QWidget:
    host, preferences = window.host(game), window.services.preferences
    record = host.in_progress
    resume = record is not None and record.has_moves
    new_game = partial(window.play, game, host.new_game)
    play = Choice(tr("Resume"), partial(window.play, game)) if resume else Choice(tr("Play"), new_game)
    main = button(play, primary=True)
    others = row(button(Choice(tr("New game"), new_game))) if resume else row()
    if game == EIGHT_OFF:
        pitch = tr("An open game of planning. Every new deal can be won.")
        others.addWidget(setting_choice(preferences, "grade", grade_choices(), tr("Grade")))
    else:
        pitch = tr("A race against the clock. Match suit or rank, fast.")
        others.addWidget(
            button(Choice(tr("Practice"), partial(window.play, EIGHTS_WILD, window.eights_wild.new_practice)))
        )

    others.addStrut(max(38, rem(1.4) + 18))  # a button and a drop-down differ by a pixel or two

    picture = Picture(game, look_of(preferences.now))
    picture.setCursor(Qt.CursorShape.PointingHandCursor)
    picture.clicked.connect(main.click)
    news = deal_name(record) if record and resume else _record_so_far(window, game)
    news_line = label(news, "muted", wrap=True)
    # The same height in both tiles, whether or not a pitch takes two lines.
    words = holding(QWidget(), column(label(pitch, wrap=True), news_line, STRETCH, spacing=2))
    words.setMinimumHeight(rem(4.4))
    content = column(picture, 4, label(game_name(game), "title"), words, main, others, spacing=6)
    content.setStretch(0, 1)
    tile = card(content, 14)
    tile.setObjectName("tile")
    tile.setFocusProxy(main)
    return tile


def _record_so_far(window: "MainWindow", game: str) -> str:
    query = window.services.store.query
    best = statistics.best(query)
    if game == EIGHT_OFF and best.milliseconds is not None:
        streak = tr("Streak: {count}", count=number(statistics.current_streak(query)))
        return streak + SEPARATOR + tr("Fastest win: {time}", time=clock_face(best.milliseconds))
    if game == EIGHTS_WILD and best.score is not None:
        return tr("Your best: {score}", score=number(best.score))
    return tr("Take your time: undo is free.") if game == EIGHT_OFF else tr("Two rounds of two minutes.")
