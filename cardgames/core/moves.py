"""Piles and moves, in the terms that every game shares."""

from enum import Enum
from typing import NamedTuple

from cardgames.core.cards import Card, parse_card


class Pile(NamedTuple):
    """Names a place for cards. Each game has its own kinds. Numbers count from 0, but are written from 1."""

    kind: str
    number: int = 0

    def __str__(self) -> str:
        return f"{self.kind}{self.number + 1}"


class Move(NamedTuple):
    card: Card
    to: Pile

    def __str__(self) -> str:
        return f"{self.card}>{self.to}"

    def __repr__(self) -> str:
        return str(self)


class IllegalMove(ValueError):
    """A well-formed move that the rules refuse. The window turns `reason` into words."""

    def __init__(self, move: Move, reason: Enum) -> None:
        super().__init__(f"{move} is illegal: {reason.name}")
        self.move = move
        self.reason = reason


def parse_move(text: str) -> Move:
    """The reverse of `str(move)`, such as `6D>cell3`."""
    card, _, pile = text.partition(">")
    if not (pile[:-1].isalpha() and pile[-1] in "123456789"):
        raise ValueError(f"malformed move {text!r}")
    return Move(parse_card(card), Pile(pile[:-1], int(pile[-1]) - 1))
