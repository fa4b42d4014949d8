"""The Qt half of a game: all that the shell, the screens and the dialogs know of it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, NamedTuple

from PySide6.QtWidgets import QLayout, QWidget

from cardgames.core.game import Game
from cardgames.core.record import Record
from cardgames.core.rules import StateT
from cardgames.games.analysis import Analysis
from cardgames.storage.statistics import GameResult
from cardgames.ui.base.commands import Command, Menu
from cardgames.ui.base.controller import Controller
from cardgames.ui.base.names import result_names
from cardgames.ui.base.screen import Screen
from cardgames.ui.base.services import Services
from cardgames.ui.play.current import CurrentGame
from cardgames.ui.play.preferences import Preferences
from cardgames.ui.widgets.picture import Pose


class Help(NamedTuple):
    sections: Mapping[str, list[str]]
    keys: Mapping[str, str]


class GameUi(ABC, Generic[StateT]):
    game: Game[StateT]
    picture: Sequence[Pose]
    keys: tuple[str, ...] = ()
    """Those that go to its table."""
    commands: Sequence[Command] = ()
    settings: tuple[type[Any], ...] = ()
    daily_mark = "✦"
    """A day done has a star in the calendar, or with "●" a disc."""

    @cached_property
    def open_command(self) -> Command:
        return Command(lambda: self.game.name, Menu.VIEW, 11, self.keys)

    @abstractmethod
    def controller(self, current: CurrentGame[StateT], services: Services) -> Controller[StateT]: ...

    @abstractmethod
    def replay(self, record: Record, services: Services) -> Screen:
        """Raises UnreadableRecord."""

    @abstractmethod
    def statistics_page(self, services: Services) -> QLayout: ...

    @abstractmethod
    def help(self) -> Help: ...

    @abstractmethod
    def pitch(self) -> str:
        """A line under its name on the start page."""

    def record_so_far(self, services: Services) -> str:
        """The line under that."""
        return ""

    def start_widgets(self, services: Services) -> list[QWidget]:
        """Beside New game on the start page."""
        return []

    def switches(self) -> dict[str, str]:
        """Its part of Settings: each switch's name and text."""
        return {}

    def grade_names(self) -> dict[int, str]:
        return {}

    def analysis(self, record: Record) -> Analysis[StateT] | None:
        """What finds a finished game's par, if this game has one. Raises UnreadableRecord."""
        return None

    def result_text(self, result: GameResult) -> str:
        """How a game ended, in a few words."""
        return result_names()[result.result]

    def sketch(self, record: Record) -> str:
        """How it went, as a line of pictures that gives away no card. Raises UnreadableRecord."""
        return ""

    def open_board(self, source: str | Path, services: Services) -> bool:
        """Play a text or a file as a board, or say what is wrong with it. False if the game has no boards."""
        return False

    def auto_move(self, preferences: Preferences) -> bool:
        return False


GameUis = Mapping[str, GameUi[Any]]
