"""A board as we write it, which is Freecell Solver's format. A stored record holds one."""

import re

from cardgames.core.cards import DECK, RANK_LETTERS, SUIT_LETTERS, Suit, format_cards, parse_card, parse_cards
from cardgames.games.eight_off.state import State

HOME_RANKS = "0" + RANK_LETTERS  # an empty foundation has rank 0

_BOARD = r"(?:Foundations: C-(.) D-(.) H-(.) S-(.)\n)?Freecells:((?: \S+){8})\n((?::.*\n){8})"


def format_board(state: State) -> str:
    lines = []
    if any(state.homes):
        tops = (f"{SUIT_LETTERS[suit]}-{HOME_RANKS[state.homes[suit]]}" for suit in Suit)
        lines.append("Foundations: " + " ".join(tops))
    lines.append("Freecells: " + " ".join(str(card or "-") for card in state.cells))
    lines += [f": {format_cards(column)}".rstrip() for column in state.columns]
    return "\n".join(lines) + "\n"


def parse_written(text: str) -> State:
    """The reverse of `format_board`. Any other text raises ValueError."""
    found = re.fullmatch(_BOARD, text)
    if found is None:
        raise ValueError("not a board as we write it")
    *tops, cell_names, column_lines = found.groups("0")
    homes = tuple(map(HOME_RANKS.index, tops))
    cells = tuple(None if name == "-" else parse_card(name) for name in cell_names.split())
    columns = tuple(parse_cards(line.removeprefix(":")) for line in column_lines.split("\n")[:-1])
    in_play = [card for pile in (cells, *columns) for card in pile if card]
    if sorted(in_play) != [card for card in DECK if card.rank > homes[card.suit]]:
        raise ValueError("the board does not hold each card once")
    return State(columns, cells, homes)
