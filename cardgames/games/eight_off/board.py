"""Boards as text, in the format of Freecell Solver."""

from cardgames.core.cards import RANK_LETTERS, SUIT_LETTERS, format_cards, parse_card, parse_cards
from cardgames.games.eight_off.state import State


class BoardError(ValueError):
    pass


def format_board(state: State) -> str:
    lines = []
    if any(state.homes):
        tops = (
            f"{suit}-{('0' + RANK_LETTERS)[rank]}"
            for suit, rank in zip(SUIT_LETTERS, state.homes, strict=True)
        )
        lines.append("Foundations: " + " ".join(tops))
    lines.append("Freecells: " + " ".join(str(card or "-") for card in state.cells))
    lines += [f": {format_cards(column)}".rstrip() for column in state.columns]
    return "\n".join(lines) + "\n"


def parse_board(text: str) -> State:
    lines = text.splitlines()
    homes = (0, 0, 0, 0)
    if lines[0].startswith("Found"):
        homes = tuple(("0" + RANK_LETTERS).index(top[2]) for top in lines.pop(0).split()[1:])
    cells = tuple(None if name == "-" else parse_card(name) for name in lines[0].split()[1:])
    return State(tuple(parse_cards(line[1:]) for line in lines[1:]), cells, homes)
