"""What the player can ask for from a menu, the toolbar or a shortcut, and who answers."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol


class Command(Enum):
    NEW = auto()
    DEAL_BY_NUMBER = auto()
    DAILY = auto()
    PRACTICE = auto()
    RESTART = auto()
    PAUSE = auto()
    GIVE_UP = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    REWIND = auto()
    SHOW_ME = auto()
    REVIEW = auto()
    COPY_BOARD = auto()
    PASTE_BOARD = auto()
    OPEN_BOARD = auto()
    START_PAGE = auto()
    EIGHT_OFF = auto()
    EIGHTS_WILD = auto()
    STATISTICS = auto()
    SETTINGS = auto()
    FULL_SCREEN = auto()
    QUIT = auto()
    HOW_TO_PLAY = auto()
    KEYS = auto()
    ADD_TO_MENU = auto()
    ABOUT = auto()


Commands = dict[Command, Callable[[], object] | None]
"""Those that apply here. None is one that cannot be used just now."""


def when(possible: object, act: Callable[[], object]) -> Callable[[], object] | None:
    return act if possible else None


class Status(NamedTuple):
    deal: str = ""
    best: str = ""
    moves: str = ""
    time: str = ""
    indicator: str | None = None  # "off", "checking" or a verdict; None where there is no indicator


class Occupant(Protocol):
    """Whatever has the table: a game or a replay."""

    @property
    def game(self) -> str: ...
    def enter(self) -> None: ...
    def leave(self) -> None: ...
    def lose_attention(self, hidden: bool) -> None: ...
    def commands(self) -> Commands: ...
