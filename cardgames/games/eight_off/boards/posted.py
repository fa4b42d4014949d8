"""Boards as people post them. Every reading is tried, and one is taken only if no other gives another board."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from cardgames.core.cards import SUIT_LETTERS, Card
from cardgames.games.eight_off.boards.parts import (
    HOME_RANKS,
    BoardError,
    BoardFault,
    Form,
    Reading,
    Tally,
    cells_from,
    homes_from,
    unknown_card,
)
from cardgames.games.eight_off.boards.posted_lines import Kind, Line, lines_of, tokens_of
from cardgames.games.eight_off.boards.posted_rows import Columns, columns_from, could_be_rows, first_short_row
from cardgames.games.eight_off.state import COLUMN_COUNT, State

_TABLEAU = (Kind.COLUMN, Kind.ROW, Kind.BARE, Kind.NAMED)
_DEALT_ROWS, _DEALT_COLUMNS, _DEALT_CELLS = [8] * 6, [6] * 8, 4
_LEAST_WRAPPED = 9  # cards on each line of a list that was wrapped to a width: more than a row has


class _Guess(NamedTuple):
    form: Form
    columns: Columns
    cells: Sequence[Card | None]
    cell_line: int = 0


def read_post(text: str, cells: int) -> Reading:
    lines = lines_of(text)
    body = _body(lines)
    homes, cell_line = _homes(lines), _only([line for line in lines if line.kind is Kind.CELLS], "Freecells")
    _account_for_cards([line for line in lines if line.cards], homes)

    readings: dict[State, Form] = {}
    for guess in _guesses(lines, body, cell_line):
        state = State(guess.columns, cells_from(guess.cells, cells, guess.cell_line), homes)
        readings.setdefault(state, guess.form)
    short_row = _short_row(body)
    # Rows that have lost their alignment would pass for columns.
    if len(readings) > 1 or (short_row and [*readings.values()] == [Form.COLUMNS]):
        raise BoardError(BoardFault.AMBIGUOUS)
    if readings:
        return Reading(*readings.popitem())
    if short_row:
        raise BoardError(BoardFault.UNALIGNED_ROW, line=short_row.number)
    if len(body) == COLUMN_COUNT:
        raise BoardError(BoardFault.AMBIGUOUS)
    raise BoardError(BoardFault.COLUMN_COUNT, len(body))


def _body(lines: Sequence[Line]) -> list[Line]:
    """The columns, the rows or the list."""
    body: list[Line] = []
    for line in (line for line in lines if line.kind in _TABLEAU):
        heading = body[-1] if body else None
        if (
            heading
            and heading.position
            and not heading.cards
            and line.kind is Kind.BARE
            and not line.position
        ):
            body[-1] = line._replace(kind=heading.kind, position=heading.position)
        else:
            body.append(line)
    if all(line.position is None for line in body if line.cards):
        return [line for line in body if line.position is None]  # a number alone was prose
    return body


def _only(found: Sequence[Line], label: str) -> Line | None:
    if len(found) > 1:
        raise BoardError(BoardFault.REPEATED_LINE, label, found[1].number)
    return found[0] if found else None


def _homes(lines: Sequence[Line]) -> tuple[int, ...]:
    """Each suit's top card, as H-5 or as 5H."""
    found = [
        line
        for line in lines
        if line.kind is Kind.HOMES
        and any(token.card or token.text[1:2] == "-" for token in tokens_of(line.text)[:4])
    ]
    if not (line := _only(found, "Foundations")):
        return homes_from((), 0)
    words = (
        f"{SUIT_LETTERS[token.card.suit]}-{HOME_RANKS[token.card.rank]}" if token.card else token.text
        for token in tokens_of(line.text)
        if not token.is_gap
    )
    return homes_from(words, line.number)


def _account_for_cards(lines: Sequence[Line], homes: Sequence[int]) -> None:
    """Whatever the form, so that the card at fault is named."""
    if not lines and not any(homes):
        raise BoardError(BoardFault.EMPTY)
    tally = Tally(homes)
    for line in lines:
        for card in line.cards:
            tally.place(str(card), line.number)
    for line in lines:
        looks_like_a_card = re.fullmatch(r"\d\d?[a-zA-Z]|[A-Z]{2}", line.stray)
        if line.stray and (looks_like_a_card or tally.missing):
            raise unknown_card(line.stray, line.number)
    tally.check()


def _short_row(body: Sequence[Line]) -> Line | None:
    is_marked = any(line.kind is Kind.COLUMN for line in body)
    if is_marked or not could_be_rows(body):
        return None
    is_wide = len(body[0].slots) == COLUMN_COUNT or body[0].kind is Kind.ROW
    return first_short_row(body) if is_wide else None


def _guesses(lines: Sequence[Line], body: list[Line], cell_line: Line | None) -> Iterator[_Guess]:
    for tableau, cells in _partings(body, cell_line):
        slots = [slot.card for slot in cells.slots] if cells else []
        if cells and cells is not cell_line and len(slots) == _DEALT_CELLS and all(slots):
            slots = _dealt_cells(cells.cards)
        for each in (tableau, *_without_bullets(tableau)):
            number = cells.number if cells else 0
            # A line is taken for the cells on a guess, or blank lines for columns, but never both.
            for columns in _as_columns(each, lines if cells is cell_line else (), cells is not None):
                yield _Guess(Form.COLUMNS, columns, slots, number)
            for columns in _as_rows(each):
                yield _Guess(Form.ROWS, columns, slots, number)
    if not (cell_line and cell_line.slots) and _is_list(body):
        cards = tuple(card for line in body for card in line.cards)
        columns = tuple(cards[first:-_DEALT_CELLS:COLUMN_COUNT] for first in range(COLUMN_COUNT))
        yield _Guess(Form.LIST, columns, _dealt_cells(cards[-_DEALT_CELLS:]))


def _dealt_cells(cards: Sequence[Card]) -> list[Card | None]:
    return [slot for card in cards for slot in (card, None)]


def _partings(body: list[Line], cell_line: Line | None) -> list[tuple[list[Line], Line | None]]:
    """The ways to tell the cells from the rest."""
    if cell_line:
        below = [line for line in body if line.number == cell_line.number + 1 and not cell_line.slots]
        return [
            (body, cell_line),
            *(
                ([line for line in body if line is not cells], cells)
                for cells in below
                if _may_be_cells(cells)
            ),
        ]
    ends = [(body[1:], body[0]), (body[:-1], body[-1])] if len(body) > 1 else []
    partings: list[tuple[list[Line], Line | None]] = []
    for rest, cells in (end for end in ends if _may_be_cells(end[1])):
        counts = [len(line.cards) for line in rest]
        if len(cells.cards) == _DEALT_CELLS and counts in (_DEALT_ROWS, _DEALT_COLUMNS):
            fills_a_row = "|" in cells.text or len(cells.slots) > _DEALT_CELLS
            is_last_row = cells is body[-1] and fills_a_row and all(slot.card for slot in cells.slots[:2])
            return [(rest, cells), (body, None)] if is_last_row else [(rest, cells)]
        if cells.has_gaps or columns_from(rest):
            partings.append((rest, cells))
    return [*partings, (body, None)]


def _may_be_cells(line: Line) -> bool:
    return line.kind in (Kind.BARE, Kind.NAMED) and line.position is None and len(line.cards) <= COLUMN_COUNT


def _without_bullets(body: Sequence[Line]) -> Iterator[list[Line]]:
    firsts = {line.slots[0].text if line.slots else "" for line in body}
    if firsts in ({"-"}, {"*"}, {"•"}):
        yield [line._replace(slots=line.slots[1:]) for line in body]


def _as_rows(body: Sequence[Line]) -> set[Columns]:
    positions = [line.position for line in body if line.position is not None]
    if any(line.kind is Kind.COLUMN for line in body) or positions != sorted(positions):
        return set()
    return columns_from(body)


def _as_columns(body: Sequence[Line], lines: Sequence[Line], has_cells: bool) -> Iterator[Columns]:
    kinds = {line.kind for line in body}
    may_hold_cells = Kind.NAMED in kinds and len(kinds) > 1 and not has_cells
    if not body or Kind.ROW in kinds or may_hold_cells or any(map(_has_holes, body)):
        return
    positions = [line.position for line in body if line.position is not None]
    if positions:
        in_turn = sorted(positions) in (list(range(first, first + COLUMN_COUNT)) for first in (0, 1))
        if in_turn and len(body) == COLUMN_COUNT:
            yield tuple(line.cards for line in sorted(body, key=lambda line: line.position or 0))
    elif len(body) == COLUMN_COUNT:
        yield tuple(line.cards for line in body)
    elif lines:
        marked = list(_with_empty_columns(body, [line for line in lines if line.kind is not Kind.BLANK]))
        yield from marked or _with_empty_columns(body, lines)


def _has_holes(line: Line) -> bool:
    """Marks, or a table's empty field in front of a card. A column has neither."""
    return bool(line.cards and (line.has_gaps or "||" in line.text[: line.slots[-1].start].replace(" ", "")))


def _with_empty_columns(body: Sequence[Line], lines: Sequence[Line]) -> Iterator[Columns]:
    """Each blank line or lone mark among the columns is an empty one, and so may be those next to them."""
    first, last = body[0].number, body[-1].number
    cards = {line.number: line.cards for line in body}
    among = [
        cards.get(line.number, ())
        for line in lines
        if first <= line.number <= last and (line.number in cards or _is_empty(line))
    ]
    may_be_rows = len(among) == len(body) and could_be_rows(body)
    before = _room([line for line in reversed(lines) if line.number < first], may_be_rows)
    after = _room([line for line in lines if line.number > last], may_be_rows)
    lacking = COLUMN_COUNT - len(among)
    for leading in range(max(0, lacking - after), min(lacking, before) + 1):
        yield (*[()] * leading, *among, *[()] * (lacking - leading))


def _is_empty(line: Line) -> bool:
    return line.kind in (Kind.BLANK, Kind.GAP)


def _room(outwards: Sequence[Line], may_be_rows: bool) -> int:
    """How many empty columns there may be on one side. What may be rows is set off from prose by a blank line."""
    count = len(list(takewhile(_is_empty, outwards)))
    sets_off = 0 < count < len(outwards) and outwards[count].kind is Kind.PROSE
    return count - (sets_off and outwards[count - 1].kind is Kind.BLANK and may_be_rows)


def _is_list(body: Sequence[Line]) -> bool:
    """All the cards, evenly spaced and evenly wrapped: anything else may be piles."""
    counts = [len(line.cards) for line in body]
    if sum(counts) != sum(_DEALT_ROWS) + _DEALT_CELLS or any(line.has_gaps for line in body):
        return False
    if any(line.kind in (Kind.COLUMN, Kind.ROW) for line in body) and len(body) > 1:
        return False
    positions = [line.position for line in body if line.position is not None]
    separators = {
        line.text[left.start + len(left.text) : right.start].strip()
        for line in body
        for left, right in pairwise(line.slots)
    }
    if len(separators) > 1 or (positions and positions != list(range(1, sum(counts) + 1))):
        return False
    *full, last = counts
    is_even = len(set(full)) <= 1 and last <= counts[0]
    inner = full[1:] if body[0].kind is Kind.NAMED and full[1:] else full  # words take room on the first line
    return is_even or (min(inner) >= _LEAST_WRAPPED and max(*inner, last) - min(inner) <= 2)
