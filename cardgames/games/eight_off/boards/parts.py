"""What every way of writing a board has in common: cards, foundations, cells, and the reasons for refusing one."""

import unicodedata
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from cardgames.core.cards import ACE, DECK, RANK_LETTERS, SUIT_LETTERS, Card, Suit, format_cards
from cardgames.games.eight_off.state import CELL_COUNT, State

HOME_RANKS = "0" + RANK_LETTERS

_RANKS = {letter: rank for rank, letter in enumerate(HOME_RANKS)} | {"1": ACE, "10": 10}
_SUITS = {sign: Suit(n) for signs in (SUIT_LETTERS, "♣♦♥♠", "♧♢♡♤") for n, sign in enumerate(signs)}
# Quotes from a spreadsheet, dashes from a word processor, and marks that print as nothing.
_PLAIN = str.maketrans(
    {'"': " "} | dict.fromkeys("‐–—−", "-") | dict.fromkeys("\ufeff\ufe0e\ufe0f\u200b\x1a", "")
)
_LONGEST_QUOTE = 20


class Form(Enum):
    COLUMNS = auto()
    ROWS = auto()
    LIST = auto()


class Reading(NamedTuple):
    state: State
    form: Form


class BoardFault(Enum):
    """Why a board is refused. The value is the English message; `{}` stands for the error's subject."""

    EMPTY = "there is no board in it"
    TOO_LARGE = "a board cannot be larger than {} KiB"
    UNKNOWN_CARD = "unknown card '{}'"
    REPEATED_CARD = "{} appears twice"
    MISSING_CARDS = "missing from the board: {}"
    COLUMN_COUNT = "a board has 8 columns, not {}"
    CELLS_OVERFULL = "{} cards in cells are more than there are cells"
    BAD_FOUNDATION = "bad foundation '{}': write each suit once, as in H-5"
    REPEATED_LINE = "a second '{}' line"
    UNALIGNED_ROW = "it is not clear which columns this row's cards are in: mark each gap with '-'"
    AMBIGUOUS = "it can be read as more than one board: start each column with ':' and the cells with 'FC:'"


class BoardError(ValueError):
    def __init__(self, fault: BoardFault, subject: object = "", line: int | None = None) -> None:
        super().__init__(("" if line is None else f"line {line}: ") + fault.value.format(subject))
        self.fault = fault
        self.subject = str(subject)
        self.line = line


class Tally:
    """Sees that each card is on the board once."""

    def __init__(self, homes: Sequence[int]) -> None:
        self._placed = {card for card in DECK if card.rank <= homes[card.suit]}

    @property
    def missing(self) -> list[Card]:
        return [card for card in DECK if card not in self._placed]

    def place(self, word: str, line: int) -> Card:
        card = card_named(word)
        if card is None:
            raise unknown_card(word, line)
        if card in self._placed:
            raise BoardError(BoardFault.REPEATED_CARD, card, line)
        self._placed.add(card)
        return card

    def check(self) -> None:
        if self.missing:
            raise BoardError(BoardFault.MISSING_CARDS, format_cards(self.missing))


def plain_lines(text: str) -> list[str]:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN).splitlines()


def card_named(word: str) -> Card | None:
    rank, suit = _RANKS.get(word[:-1].upper()), _SUITS.get(word[-1:].upper())
    return Card(rank, suit) if rank and suit is not None else None


def unknown_card(word: str, line: int) -> BoardError:
    return BoardError(BoardFault.UNKNOWN_CARD, _quotable(word), line)


def homes_from(words: Iterable[str], line: int) -> tuple[int, ...]:
    tops: dict[Suit, int] = {}
    for word in words:
        sign, _, letter = word.upper().partition("-")
        suit, rank = _SUITS.get(sign), _RANKS.get(letter)
        if suit is None or rank is None or suit in tops:
            raise BoardError(BoardFault.BAD_FOUNDATION, _quotable(word), line)
        tops[suit] = rank
    return tuple(tops.get(suit, 0) for suit in Suit)


def cells_from(slots: Sequence[Card | None], limit: int, line: int) -> tuple[Card | None, ...]:
    held = [card for card in slots if card]
    if len(held) > limit:
        raise BoardError(BoardFault.CELLS_OVERFULL, len(held), line)
    return (*(held if any(slots[CELL_COUNT:]) else slots), *[None] * CELL_COUNT)[:CELL_COUNT]


def _quotable(word: str) -> str:
    """Short, and safe to print on a terminal."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in word[:_LONGEST_QUOTE])
    return shown if len(word) <= _LONGEST_QUOTE else shown + "..."
