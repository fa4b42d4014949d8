"""Boards as people post them: read right, or refused with the cause."""

import re
import textwrap
from contextlib import suppress
from functools import cache
from itertools import zip_longest
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cardgames.core.cards import format_cards
from cardgames.games.eight_off.boards.parts import HOME_RANKS, BoardError, BoardFault, Form
from cardgames.games.eight_off.boards.reader import MAX_BOARD_BYTES, interpret, parse_board, parse_columns
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.state import dealt
from tests.games.eight_off.boards.test_reader import BARE, BOARD, CELLS, COLUMNS
from tests.games.eight_off.positions import endgame, mid_game, scattered


def joined(lines):
    return "".join(f"{line}\n" for line in lines)


def prefixed(text, prefix):
    """`{}` in the prefix is the line's number."""
    return joined(prefix.format(number) + line for number, line in enumerate(text.splitlines(), 1))


def rows_of(state, gap="  ", between=" "):
    rows = zip_longest(*state.columns)
    return joined(between.join(str(card or gap) for card in row).rstrip(" ") for row in rows)


def table_of(state):
    rows = joined(f"| {row} |" for row in rows_of(state, "", "|").replace("|", " | ").splitlines())
    return "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |\n" + "|:-:" * 8 + "|\n" + rows


def head_of(state, label="Freecells:", gap="-"):
    tops = " ".join(f"{suit}-{HOME_RANKS[rank]}" for suit, rank in zip("CDHS", state.homes, strict=True))
    cells = " ".join(str(card or gap) for card in state.cells)
    return f"Foundations: {tops}\n" * any(state.homes) + f"{label} {cells}\n"


def list_of(state):
    return " ".join([*rows_of(state).split(), *map(str, filter(None, state.cells))])


ROWS, LIST = rows_of(dealt(1)), list_of(dealt(1))
PROSE = ["Ah, as I said: a 10 is stuck.", "Can this be won?", "I tried 6D 8S and then AS", "Ah", "10", ":)"]

AS_COLUMNS = {
    "a question below": BOARD + "Can this be won?",
    "a question on the last line": BOARD.rstrip() + " as dealt - can this be won?",
    "prose with cards in it": joined(PROSE) + "\n" + CELLS + BARE + "\n" + joined(PROSE),
    "prose and lower case": (joined(PROSE) + BOARD + joined(PROSE)).lower(),
    "a title that names cells": "Eight Off with eight cells:\n" + BOARD + "Thanks",
    "moves below": BOARD + "1. 6D to a cell\n2. 8S to a cell\nColumn 3 is the problem\n",
    "fence": f"```text\n{BOARD}```",
    "colours": BOARD.replace("JD", "\x1b[1;31mJD\x1b[0m"),
    "tags": f"[code]{BOARD.rstrip()}[/code]",
    "rules": f"====\n{CELLS}--------\n{BARE}* * *\n-- \nAnn",
    "quoted twice": "Ann wrote:\n" + prefixed(f"```\n{BOARD}```", "> > "),
    "chat": prefixed(CELLS + BARE, "[12:01] ann: "),
    "bullets": "- " + CELLS + prefixed(BARE, "- "),
    "bold": CELLS.replace("Freecells:", "**Cells:**") + prefixed(BARE, "**Column {}:** "),
    "brackets": CELLS + joined(str(line.split()) for line in BARE.splitlines()),
    "a table of columns": CELLS + prefixed(BARE.replace(" ", " | "), "| {} | "),
    "columns out of turn": CELLS + joined(reversed(prefixed(BARE, "Col {}: ").splitlines())),
    "labels on lines of their own": "Cells:\n" + CELLS[11:] + prefixed(BARE, "Column {}:\n"),
    "cells without a label": CELLS[11:] + BARE,
    "no foundations": "Home: none\nTableau:\n" + BARE + CELLS,
    **{
        label: CELLS + prefixed(BARE, label)
        for label in ("Column {}: ", "{}: ", "{}. ", "{}) ", "c{} ", "Pile #{} - ", "{}\t")
    },
    **{
        label: BOARD.replace("Freecells:", label)
        for label in ("Cells:", "Free cells:", "Reserve:", "Cells", "In my free cells (4):")
    },
    **{f"gap {gap}": BOARD.replace("-", gap) for gap in ("*", "_", ".", "__", "[]", "[ ]", "(empty)", "xx")},
}
AS_ROWS = {
    "cells last": ROWS + CELLS,
    "paragraphs": f"Is this lost?\n\n{ROWS}\n{CELLS}\nThanks!",
    "quoted, with a heading": prefixed(f"{CELLS}1  2  3  4  5  6  7  8\n{ROWS}", "> "),
    "numbered": CELLS + prefixed(ROWS, "Row {}: "),
    "table": CELLS + "\n" + table_of(dealt(1)),
    "tens": CELLS + ROWS.replace("T", "10"),
    "cells first, without a label": "6S 9C 2H 6H\n" + ROWS,
    "cells last, without a label": ROWS + CELLS[11:],
}
AS_LIST = {
    "one line": LIST,
    "commas": LIST.replace(" ", ", ") + ".",
    "JSON": str(LIST.split()).replace("'", '"'),
    "a card a line": LIST.replace(" ", "\n"),
    "thirteen a line": textwrap.fill(LIST, 39),
    "wrapped in prose": textwrap.fill(f"Ah, here is my deal: {LIST.replace('T', '10')} as it came", 60),
}


@pytest.mark.parametrize(
    ("text", "form"),
    [
        pytest.param(text, form, id=f"{form.name}: {name}")
        for form, texts in {Form.COLUMNS: AS_COLUMNS, Form.ROWS: AS_ROWS, Form.LIST: AS_LIST}.items()
        for name, text in texts.items()
    ],
)
def test_deal_1_is_read_and_a_card_that_it_lacks_is_named(text, form):
    assert interpret(text) == (dealt(1), form)
    for instead, fault, subject in (("", "MISSING_CARDS", "QH"), ("KH", "REPEATED_CARD", "KH")):
        with pytest.raises(BoardError) as refusal:
            interpret(re.sub("(?i)'?QH'?", instead, text))
        assert (refusal.value.fault.name, refusal.value.subject) == (fault, subject)


def test_a_list_of_eight_a_line_is_the_deal():
    assert (
        parse_board(textwrap.fill(LIST, 24))
        == parse_board(textwrap.fill(LIST, 24).replace(" ", ", "))
        == dealt(1)
    )


@pytest.mark.parametrize("columns", ["KC QC JC||KD JD QD|KH|KS|QS|QH|JH", "|KC|KD||KH", "KC||KD|KH"])
@pytest.mark.parametrize("empty", ["", "-", "(empty)"])
def test_an_empty_column_is_a_blank_line_or_a_mark(columns, empty):
    state = endgame(columns)
    text = head_of(state) + joined(format_cards(column) or empty for column in state.columns)
    assert parse_board(text) == parse_board(prefixed(text, "> ") + "Well?") == state


RAGGED = endgame("KC QC|KD JD QD|KH|KS JS 9S|QS|QH TS|JH|JC")
WITH_EMPTY = endgame("KH||KD JD QD|KS JS 9S||QH TS|JH KC QS|JC QC")


@pytest.mark.parametrize("state", [RAGGED, WITH_EMPTY])
@pytest.mark.parametrize(
    "write",
    [
        rows_of,
        table_of,
        lambda state: rows_of(state).replace("T", "10"),
        lambda state: prefixed(rows_of(state), "> "),
        lambda state: rows_of(state, "--"),
        lambda state: rows_of(state, "."),
        lambda state: rows_of(state, "", "\t"),
        lambda state: rows_of(state, "", ","),
    ],
)
def test_ragged_rows(state, write):
    assert interpret(head_of(state) + write(state)) == (state, Form.ROWS)


def test_foundations_as_their_top_cards():
    assert parse_board("Home: QC KD KH KS\nKC\n" + ":\n" * 7) == endgame("KC")


FIRST_EMPTY = endgame("|KC|KD QD|KH|KS QS|QC|QH|JH")
REFUSED = {
    "rows, or columns with two empty": (CELLS + ROWS + "\n\n", BoardFault.AMBIGUOUS, None),
    "which columns are empty": (
        head_of(endgame("KC|KD")) + "\nKC\nKD\n" + "\n" * 6,
        BoardFault.AMBIGUOUS,
        None,
    ),
    "an indent, or an empty column": (
        head_of(FIRST_EMPTY) + rows_of(FIRST_EMPTY),
        BoardFault.AMBIGUOUS,
        None,
    ),
    "a list, or columns and cells": (BARE + "6S 9C 2H 6H", BoardFault.AMBIGUOUS, None),
    "a last row, or the cells": (ROWS + "6S 9C 2H 6H - - - -", BoardFault.AMBIGUOUS, None),
    "rows that lost their spaces": (
        head_of(RAGGED) + re.sub(" +", " ", rows_of(RAGGED)),
        BoardFault.UNALIGNED_ROW,
        4,
    ),
    "piles on one line": (BARE.replace("\n", ", ") + "6S 9C 2H 6H", BoardFault.COLUMN_COUNT, None),
    "a typo among prose": (
        "Ah well\n" + prefixed(BOARD.replace("KC", "KX"), "> ") + "Thanks",
        BoardFault.UNKNOWN_CARD,
        4,
    ),
    "a card too many": (BOARD.replace("8S", "8S 11S"), BoardFault.UNKNOWN_CARD, 3),
    "a lost column": (CELLS + COLUMNS[20:], BoardFault.COLUMN_COUNT, None),
    **{
        f"no card from {prose!r}": (BOARD.replace(" AS", "").rstrip() + prose, BoardFault.MISSING_CARDS, None)
        for prose in (" as dealt", "\nas", "\nWhere is the AS", "\nAS is gone")
    },
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_not_certain_is_refused(case):
    text, fault, line = REFUSED[case]
    with pytest.raises(BoardError) as refusal:
        interpret(text)
    assert (refusal.value.fault, refusal.value.line) == (fault, line)


def test_the_limit_on_cells_holds_in_a_post():
    with pytest.raises(BoardError, match="line 1: 5 cards in cells"):
        interpret(BOARD.replace(" 6D", "").replace("6S -", "6S 6D") + "Thanks", cells=4)


def test_eight_bare_lines_are_columns_as_they_always_were():
    assert interpret(textwrap.fill(LIST, 21)).form is Form.COLUMNS


@cache
def position(number):
    return (mid_game, scattered, lambda _: dealt(number))[number % 3](Random(number))


def posted(rng, positions=30):
    """A position, and one way to post it."""
    state = position(rng.randrange(positions))
    head = head_of(state, rng.choice(["FC:", "Cells:", "Reserve:"]), rng.choice(["-", "*", "_", ".", "[]"]))
    columns = joined(map(format_cards, state.columns))
    bodies = [
        columns,
        prefixed(columns, rng.choice([": ", "{}. ", "c{} ", "Column {}: "])),
        rows_of(state, "  ", rng.choice([" ", "  ", "   "])),
        rows_of(state, rng.choice(["-", "--", ".", "[]"])),
        rows_of(state, "", rng.choice("\t,")),
        table_of(state),
    ]
    text = rng.choice([head + "{}", "{}" + head]).format(rng.choice(bodies))
    if {len(column) for column in state.columns} == {6} and not any(state.homes + state.cells[1::2]):
        listed = textwrap.fill(list_of(state).replace(" ", rng.choice([" ", ", "])), rng.randint(2, 220))
        text = rng.choice([text, listed + "\n"])
    text = rng.choice([text, text.lower(), re.sub(r"\bT(?=[CDHS]\b)", "10", text)])
    text = rng.choice(["{}", "```\n{}```\n", "====\n{}====\n"]).format(text)
    before, after = (rng.choice(["", *PROSE]) for _ in range(2))
    gap = rng.choice(["\n", "\n\n"])
    text = (before and before + gap) + text + (after and gap[1:] + after)
    return state, prefixed(text, rng.choice(["", "", "> ", ">> "]))


def outcome(read, text):
    try:
        return read(text)
    except BoardError:
        return None


@settings(max_examples=200)
@given(st.integers(0, 2**32))
def test_a_posted_board_is_that_board_or_refused(seed):
    state, text = posted(Random(seed))
    lengths = [len(column) for column in state.columns]
    assume(
        lengths != sorted(lengths, reverse=True) or lengths[-1]
    )  # such rows are the very text of other columns
    assert outcome(parse_board, text) in (outcome(parse_columns, text) or state, None), text


def test_nearly_every_post_is_read():
    posts = [posted(Random(seed)) for seed in range(200)]
    assert sum(outcome(parse_board, text) == state for state, text in posts) > 170


PIECES = st.sampled_from([*"\n \t:|,->#*[]`1", "as", "KC", "FC:", "Home:", "H-5", "Row 1", "c2"]) | st.text(
    max_size=3
)


@settings(max_examples=150)
@given(st.integers(0, 2**32), st.lists(st.tuples(st.integers(0, 400), st.integers(0, 4), PIECES), max_size=4))
def test_a_damaged_post_is_a_whole_deck_or_refused_in_one_line(seed, edits):
    text = posted(Random(seed))[1]
    for at, removed, inserted in edits:
        text = text[:at] + inserted + text[at + removed :]
    try:
        state = parse_board(text)
    except BoardError as error:
        assert str(error).isprintable()
    else:
        cards = [card for pile in RULES.piles(state).values() for card in pile]
        assert len(cards) == len(set(cards)) == 52 and len(state.columns) == len(state.cells) == 8


@pytest.mark.slow
@pytest.mark.parametrize(
    "filler", ["\n", " ", "> ", "[ ", "- ", "as ", ":\n", "-\n", "a KS QS\n", "1.\n", "*"]
)
def test_the_largest_input_is_answered(filler):
    """Work that grew with the square of the size would take minutes."""
    padding = filler * ((MAX_BOARD_BYTES - 300) // 2 // len(filler))
    with suppress(BoardError):
        assert parse_board(padding + ROWS + CELLS + padding).columns == dealt(1).columns
