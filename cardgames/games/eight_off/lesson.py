"""The first lesson: a board that looks dealt, and is won in par once five cards are out of the way."""

from enum import Enum, auto

from cardgames.core.cards import parse_cards
from cardgames.core.lesson import Lesson, Step, any_of
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.state import CELLS, COLUMNS, HOMES

PAR = 5

_BOARD = """\
Freecells: TH - 8C - JD - 6S -
: QC TS 7S 5H 5C 4C
: QH TC 9D 2S AS 9S
: 3D 2D AD 6D
: KC JH TD 8S 7H 7D
: QD 9H 6C 4H 2C 3S KS
: 9C 5D 4S AC QS 7C
: KH JS 8D 6H 4D 3C
: KD JC 8H 5S 3H 2H AH
"""


class Topic(Enum):
    FOUNDATION = auto()
    BUILD_UP = auto()
    CELL = auto()
    BUILD_DOWN = auto()
    EMPTY_COLUMN = auto()
    DIG = auto()
    WIN = auto()


LESSON = Lesson(
    RULES,
    RULES.start(_BOARD),
    (
        Step(Topic.FOUNDATION, any_of("AH", *HOMES), auto_moves=False),
        Step(Topic.BUILD_UP, any_of("2H", *HOMES)),
        Step(Topic.CELL, any_of("9S", *CELLS), marked=parse_cards("AS")),
        Step(Topic.BUILD_DOWN, any_of("6D", *COLUMNS)),
        Step(Topic.EMPTY_COLUMN, any_of("KS", *COLUMNS)),
        Step(Topic.DIG, any_of("7C", *CELLS), marked=parse_cards("AC")),
        Step(Topic.WIN, any_of("QS", *COLUMNS, *CELLS), marked=parse_cards("AC")),
    ),
)
