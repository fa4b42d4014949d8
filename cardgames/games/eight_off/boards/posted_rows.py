"""Rows across the table, as on screen: which column each card of a short row belongs to."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from cardgames.core.cards import Card
from cardgames.games.eight_off.boards.posted_lines import Line
from cardgames.games.eight_off.state import COLUMN_COUNT

Columns = tuple[tuple[Card, ...], ...]
_Grid = list[list[int]]  # a number for each card or mark of each row

_PITCHES = range(3, 13)  # letters from one column to the next


def could_be_rows(lines: Sequence[Line]) -> bool:
    """No row has more cards than the one above it."""
    counts = [COLUMN_COUNT, *(len(line.cards) for line in lines)]
    fit = all(line.cards and len(line.slots) <= COLUMN_COUNT for line in lines)
    return bool(lines) and fit and all(above >= below for above, below in pairwise(counts))


def first_short_row(rows: Sequence[Line]) -> Line | None:
    return next((row for row in rows if len(row.slots) < COLUMN_COUNT), None)


def columns_from(rows: Sequence[Line]) -> set[Columns]:
    """Every way to read them. There is none if spaces that aligned them may have been lost on the way."""
    if not could_be_rows(rows):
        return set()
    packed = [list(range(len(row.slots))) for row in rows]
    if not first_short_row(rows):
        grids = [packed]
    else:
        grids = [*_by_separators(rows), *(grid for edge in _EDGES for grid in _by_spacing(rows, edge))]
        if not grids and len(rows[0].slots) == COLUMN_COUNT and _only_last_gaps_unmarked(rows):
            grids = [packed]
    return {columns for grid in grids if (columns := _stacked(rows, grid))}


def _only_last_gaps_unmarked(rows: Sequence[Line]) -> bool:
    return any(row.has_gaps for row in rows) and not any("  " in row.text.strip() for row in rows)


def _by_separators(rows: Sequence[Line]) -> Iterator[_Grid]:
    """A table of Markdown or from a spreadsheet, where a gap is an empty field."""
    for separator in "|\t,;":
        texts = [_without_frame(row) for row in rows]
        grid = [
            [text.count(separator, 0, slot.start) for slot in row.slots]
            for row, text in zip(rows, texts, strict=True)
        ]
        if all(left < right for row in grid for left, right in pairwise(row)):
            widths = {text.count(separator) + 1 for text in texts}
            if widths == {COLUMN_COUNT} or (_shows_gap(grid) and max(widths) == COLUMN_COUNT):
                yield grid


def _without_frame(row: Line) -> str:
    """With blanks for the row's label and a table's outer bars, so that the cards stay where they are."""
    frame = r" *\|?" if row.position is None else r"\W*[a-zA-Z]* ?\d*[^\w|\t,;]*[|\t,;]?"
    found = re.match(frame, row.text[: row.slots[0].start])
    end = found.end() if found else 0
    return " " * end + row.text[end:].rstrip(" ").removesuffix("|" if "|" in row.text[:end] else "")


def _starts(row: Line) -> list[int]:
    return [len(row.text[: slot.start].expandtabs()) for slot in row.slots]


def _ends(row: Line) -> list[int]:
    return [start + len(slot.text) - 2 for start, slot in zip(_starts(row), row.slots, strict=True)]


def _starts_if_tens_were_t(row: Line) -> list[int]:
    return [
        start - row.text.count("10", 0, slot.start)
        for start, slot in zip(_starts(row), row.slots, strict=True)
    ]


_EDGES = (_starts, _ends, _starts_if_tens_were_t)


def _by_spacing(rows: Sequence[Line], edge: Callable[[Line], list[int]]) -> Iterator[_Grid]:
    offsets = [edge(row) for row in rows]
    stops = sorted({offset for row in offsets for offset in row})
    if len(stops) > COLUMN_COUNT or any(right - left < _PITCHES[0] for left, right in pairwise(stops)):
        return
    if len(stops) == COLUMN_COUNT:
        grid = [[stops.index(offset) for offset in row] for row in offsets]
        if _shows_gap(grid) or all(_keeps_spaces(row) for row in rows if len(row.slots) > 1):
            yield grid
        return
    for pitch in _PITCHES:  # a column is empty, and an indent may hide which
        if all((stop - stops[0]) % pitch == 0 for stop in stops):
            grid = [[(offset - stops[0]) // pitch for offset in row] for row in offsets]
            if _shows_gap(grid):
                for hidden in range(min(COLUMN_COUNT, stops[0] // pitch + 1)):
                    yield [[at + hidden for at in row] for row in grid]


def _keeps_spaces(row: Line) -> bool:
    return "  " in row.text[row.slots[0].start :]


def _shows_gap(grid: _Grid) -> bool:
    return any(row != list(range(len(row))) for row in grid)


def _stacked(rows: Sequence[Line], grid: _Grid) -> Columns | None:
    """None if a card would lie off the table or below a gap."""
    columns: list[list[Card]] = [[] for _ in range(COLUMN_COUNT)]
    for depth, (row, places) in enumerate(zip(rows, grid, strict=True)):
        for slot, at in zip(row.slots, places, strict=True):
            if at >= COLUMN_COUNT or (slot.card and len(columns[at]) != depth):
                return None
            if slot.card:
                columns[at].append(slot.card)
    return tuple(map(tuple, columns))
