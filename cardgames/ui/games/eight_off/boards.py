"""Eight Off boards to and from the clipboard and files."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from cardgames.games.eight_off.board import (
    MAX_BOARD_BYTES,
    BoardError,
    BoardFault,
    format_board,
    parse_board,
    read_board,
)
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.state import State
from cardgames.storage.store import cause
from cardgames.ui.i18n import tr
from cardgames.ui.widgets.dialog import choose_file, tell
from cardgames.ui.widgets.table_page import TablePage


def copy(page: TablePage, state: State) -> None:
    QGuiApplication.clipboard().setText(format_board(state))
    page.say(tr("The board is on the clipboard."))


def paste(page: TablePage, play: Callable[[State], None]) -> None:
    _read(page, lambda: parse_board(QGuiApplication.clipboard().text()), play)


def open_file(page: TablePage, play: Callable[[State], None]) -> None:
    def read(path: Path) -> State:
        with path.open("rb") as file:
            return read_board(file.read(MAX_BOARD_BYTES + 1))

    choose_file(page, tr("Open board"), lambda path: _read(page, lambda: read(path), play))


def _read(page: TablePage, read: Callable[[], State], play: Callable[[State], None]) -> None:
    try:
        state = read()
    except BoardError as error:
        problem = _fault_text(error)
    except OSError as error:
        problem = cause(error)
    else:
        if not RULES.is_over(state):
            play(state)
            return
        problem = tr("Every card is on the foundations already.")
    tell(page, tr("That board cannot be played"), problem)


def _fault_text(error: BoardError) -> str:
    text = {
        BoardFault.EMPTY: tr("There is no board in it."),
        BoardFault.TOO_LARGE: tr("A board cannot be larger than {subject} KiB."),
        BoardFault.UNKNOWN_CARD: tr("“{subject}” is not a card."),
        BoardFault.REPEATED_CARD: tr("{subject} appears twice."),
        BoardFault.MISSING_CARDS: tr("Missing from the board: {subject}."),
        BoardFault.COLUMN_COUNT: tr("A board has 8 columns, not {subject}."),
        BoardFault.CELLS_OVERFULL: tr("{subject} cards in cells are more than there are cells."),
        BoardFault.BAD_FOUNDATION: tr("“{subject}” is not a foundation. Write each suit once, as in H-5."),
        BoardFault.REPEATED_LINE: tr("There is a second “{subject}” line."),
    }[error.fault].format(subject=error.subject)
    return text if error.line is None else tr("Line {number}: {problem}", number=error.line, problem=text)
