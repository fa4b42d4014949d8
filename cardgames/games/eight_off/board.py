"""Boards as text, in the format of Freecell Solver. docs/command-line.md describes it."""

import codecs
import unicodedata
from collections.abc import Iterator
from enum import Enum
from itertools import dropwhile
from typing import NamedTuple

from cardgames.core.cards import ACE, DECK, RANK_LETTERS, SUIT_LETTERS, Card, Suit, format_cards
from cardgames.games.eight_off.state import CELL, CELL_COUNT, COLUMN, COLUMN_COUNT, HOME, State

MAX_BOARD_BYTES = 64 * 1024

_HOME_RANKS = "0" + RANK_LETTERS
_RANKS = {letter: rank for rank, letter in enumerate(_HOME_RANKS)} | {"1": ACE, "10": 10}
_SUITS = {sign: Suit(n) for signs in (SUIT_LETTERS, "♣♦♥♠", "♧♢♡♤") for n, sign in enumerate(signs)}
_LABELS = {"": COLUMN, "FREECELLS": CELL, "FC": CELL, "FOUNDATIONS": HOME, "FOUNDS": HOME}
# Separators, quotes from a spreadsheet, dashes from a word processor, and marks that print as nothing.
_PLAIN = str.maketrans(
    dict.fromkeys(',;"', " ") | dict.fromkeys("‐–—−", "-") | dict.fromkeys("\ufeff\ufe0e\ufe0f\u200b\x1a", "")
)
_LONGEST_QUOTE = 20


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


class BoardError(ValueError):
    def __init__(self, fault: BoardFault, subject: object = "", line: int | None = None) -> None:
        super().__init__(("" if line is None else f"line {line}: ") + fault.value.format(subject))
        self.fault = fault
        self.subject = str(subject)
        self.line = line


class _Line(NamedTuple):
    number: int
    kind: str | None  # of pile, if a label or a leading colon says so
    words: list[str]


def format_board(state: State) -> str:
    lines = []
    if any(state.homes):
        tops = (f"{SUIT_LETTERS[suit]}-{_HOME_RANKS[state.homes[suit]]}" for suit in Suit)
        lines.append("Foundations: " + " ".join(tops))
    lines.append("Freecells: " + " ".join(str(card or "-") for card in state.cells))
    lines += [f": {format_cards(column)}".rstrip() for column in state.columns]
    return "\n".join(lines) + "\n"


def read_board(data: bytes, cells: int = CELL_COUNT) -> State:
    """The board in a file's bytes."""
    _check_size(len(data))
    return parse_board(_decode(data), cells)


def parse_board(text: str, cells: int = CELL_COUNT) -> State:
    """The board in a text, with at most `cells` cards in cells."""
    _check_size(len(text))
    lines = list(dropwhile(_is_title, _lines(text)))
    if not lines:
        raise BoardError(BoardFault.EMPTY)

    home_line, cell_line = _only(lines, HOME, "Foundations"), _only(lines, CELL, "Freecells")
    homes = _homes(home_line)
    placed = {card for card in DECK if card.rank <= homes[card.suit]}

    def place(word: str, line: _Line) -> Card:
        card = _card(word)
        if card is None:
            raise BoardError(BoardFault.UNKNOWN_CARD, _quotable(word), line.number)
        if card in placed:
            raise BoardError(BoardFault.REPEATED_CARD, card, line.number)
        placed.add(card)
        return card

    columns: list[tuple[Card, ...]] = []
    slots: list[Card | None] = []
    for line in lines:
        if line is cell_line:
            slots = [place(word, line) if word.strip("-") else None for word in line.words]
        elif line is not home_line:
            columns.append(tuple(place(word, line) for word in line.words))

    if len(columns) != COLUMN_COUNT:
        raise BoardError(BoardFault.COLUMN_COUNT, len(columns))
    if len(placed) < len(DECK):
        raise BoardError(BoardFault.MISSING_CARDS, format_cards(card for card in DECK if card not in placed))
    held = [card for card in slots if card]
    if len(held) > cells:
        raise BoardError(BoardFault.CELLS_OVERFULL, len(held), cell_line.number)
    if any(slots[CELL_COUNT:]):
        slots = [*held]
    return State(tuple(columns), (*slots, *[None] * CELL_COUNT)[:CELL_COUNT], homes)


def _check_size(size: int) -> None:
    if size > MAX_BOARD_BYTES:
        raise BoardError(BoardFault.TOO_LARGE, MAX_BOARD_BYTES // 1024)


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # UTF-16 without a mark: each ASCII letter has a zero half, which also shows the byte order.
    if data.count(0) > len(data) // 8:
        big_endian = data[::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if big_endian else "utf-16-le", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _lines(text: str) -> Iterator[_Line]:
    plain = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    for number, line in enumerate(plain.splitlines(), 1):
        line = line.partition("#")[0]
        label, colon, rest = line.partition(":")
        kind = _LABELS.get("".join(label.upper().split())) if colon else None
        if kind or line.strip():
            yield _Line(number, kind, (rest if kind else line).split())


def _is_title(line: _Line) -> bool:
    """Mostly words. A column taken for a title cannot pass unnoticed: the board would be a column short."""
    return line.kind is None and 2 * sum(_card(word) is not None for word in line.words) <= len(line.words)


def _only(lines: list[_Line], kind: str, label: str) -> _Line:
    """The one line of that kind; an empty one if it was left out."""
    found = [line for line in lines if line.kind == kind]
    if len(found) > 1:
        raise BoardError(BoardFault.REPEATED_LINE, label, found[1].number)
    return found[0] if found else _Line(0, kind, [])


def _homes(line: _Line) -> tuple[int, ...]:
    tops: dict[Suit, int] = {}
    for word in line.words:
        sign, _, letter = word.upper().partition("-")
        suit, rank = _SUITS.get(sign), _RANKS.get(letter)
        if suit is None or rank is None or suit in tops:
            raise BoardError(BoardFault.BAD_FOUNDATION, _quotable(word), line.number)
        tops[suit] = rank
    return tuple(tops.get(suit, 0) for suit in Suit)


def _card(word: str) -> Card | None:
    rank, suit = _RANKS.get(word[:-1].upper()), _SUITS.get(word[-1].upper())
    return Card(rank, suit) if rank and suit is not None else None


def _quotable(word: str) -> str:
    """Short, and safe to print on a terminal."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in word[:_LONGEST_QUOTE])
    return shown if len(word) <= _LONGEST_QUOTE else shown + "..."
