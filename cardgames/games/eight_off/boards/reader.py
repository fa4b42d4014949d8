"""Boards as text, in the format of Freecell Solver. docs/command-line.md describes it."""

import codecs
from collections.abc import Iterator
from itertools import dropwhile
from typing import NamedTuple

from cardgames.core.cards import SUIT_LETTERS, Card, Suit, format_cards
from cardgames.games.eight_off.boards.parts import (
    HOME_RANKS,
    BoardError,
    BoardFault,
    Form,
    Reading,
    Tally,
    card_named,
    cells_from,
    homes_from,
    plain_lines,
)
from cardgames.games.eight_off.boards.posted import read_post
from cardgames.games.eight_off.state import CELL, CELL_COUNT, COLUMN, COLUMN_COUNT, HOME, State

MAX_BOARD_BYTES = 64 * 1024

_LABELS = {"": COLUMN, "FREECELLS": CELL, "FC": CELL, "FOUNDATIONS": HOME, "FOUNDS": HOME}


class _Line(NamedTuple):
    number: int
    kind: str | None  # of pile, if a label or a leading colon says so
    words: list[str]


def format_board(state: State) -> str:
    lines = []
    if any(state.homes):
        tops = (f"{SUIT_LETTERS[suit]}-{HOME_RANKS[state.homes[suit]]}" for suit in Suit)
        lines.append("Foundations: " + " ".join(tops))
    lines.append("Freecells: " + " ".join(str(card or "-") for card in state.cells))
    lines += [f": {format_cards(column)}".rstrip() for column in state.columns]
    return "\n".join(lines) + "\n"


def read_board(data: bytes, cells: int = CELL_COUNT) -> State:
    return interpret(data, cells).state


def parse_board(text: str, cells: int = CELL_COUNT) -> State:
    return interpret(text, cells).state


def interpret(source: str | bytes, cells: int = CELL_COUNT) -> Reading:
    """The board in a text or in a file's bytes, with at most `cells` cards in cells, and the form it had."""
    _check_size(len(source))
    text = source if isinstance(source, str) else _decode(source)
    try:
        return Reading(parse_columns(text, cells), Form.COLUMNS)
    except BoardError as first:
        if (
            first.fault is BoardFault.CELLS_OVERFULL
        ):  # it was understood, and no other reading may overrule that
            raise
        try:
            return read_post(text, cells)
        except BoardError as second:
            column_lost = first.fault is BoardFault.COLUMN_COUNT and _lacks_many_cards(second)
            raise first if column_lost or second.fault is BoardFault.EMPTY else second from None


def parse_columns(text: str, cells: int = CELL_COUNT) -> State:
    """The format itself. Stored games rely on it: what it reads must always read the same."""
    lines = list(dropwhile(_is_title, _lines(text)))
    if not lines:
        raise BoardError(BoardFault.EMPTY)

    home_line, cell_line = _only(lines, HOME, "Foundations"), _only(lines, CELL, "Freecells")
    homes = homes_from(home_line.words, home_line.number)
    tally = Tally(homes)
    columns: list[tuple[Card, ...]] = []
    slots: list[Card | None] = []
    for line in lines:
        if line is cell_line:
            slots = [tally.place(word, line.number) if word.strip("-") else None for word in line.words]
        elif line is not home_line:
            columns.append(tuple(tally.place(word, line.number) for word in line.words))

    if len(columns) != COLUMN_COUNT:
        raise BoardError(BoardFault.COLUMN_COUNT, len(columns))
    tally.check()
    return State(tuple(columns), cells_from(slots, cells, cell_line.number), homes)


def _lacks_many_cards(error: BoardError) -> bool:
    return error.fault is BoardFault.MISSING_CARDS and len(error.subject.split()) > 4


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
    for number, line in enumerate(plain_lines(text), 1):
        line = line.partition("#")[0].replace(",", " ").replace(";", " ")
        label, colon, rest = line.partition(":")
        kind = _LABELS.get("".join(label.upper().split())) if colon else None
        if kind or line.strip():
            yield _Line(number, kind, (rest if kind else line).split())


def _is_title(line: _Line) -> bool:
    """Mostly words. A column taken for a title cannot pass unnoticed: the board would be a column short."""
    return line.kind is None and 2 * sum(card_named(word) is not None for word in line.words) <= len(
        line.words
    )


def _only(lines: list[_Line], kind: str, label: str) -> _Line:
    """The one line of that kind; an empty one if it was left out."""
    found = [line for line in lines if line.kind == kind]
    if len(found) > 1:
        raise BoardError(BoardFault.REPEATED_LINE, label, found[1].number)
    return found[0] if found else _Line(0, kind, [])
