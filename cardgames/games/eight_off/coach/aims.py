"""Hints: the next move of a winning line, and the aim that it serves.

The aim is read from the rest of the line, by watching the column that the first move takes a card from. In the
column `KH TH JH QH`, the line moves QH and JH to cells and then sends TH home. So the hint is "QH to a cell", and
its aim is to dig for TH, which has two cards in the way.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from cardgames.core.cards import Card
from cardgames.core.moves import Move
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.state import CELL, HOME, State


class Purpose(Enum):
    """The kinds of aim, and what each promises about `Aim.card`."""

    SEND_HOME = auto()  # `card` can go to its foundation now
    DIG_FOR_HOME = auto()  # the line uncovers `card`, and sends it home from where it lies
    DIG_FOR_PARENT = auto()  # the line uncovers `card`, and builds on it where it lies
    EMPTY_COLUMN = auto()  # the line empties the column, and puts the king `card` there
    MOVE = auto()  # none of those: `card` is just the next to move


class Aim(NamedTuple):
    """What a hinted move is for."""

    purpose: Purpose
    card: Card
    in_the_way: int = 0  # cards that must leave the column first
    after_a_cell: bool = False  # the next move is out of a cell, and the digging comes after that


class Hint(NamedTuple):
    move: Move
    aim: Aim


def explain(state: State, line: Sequence[Move]) -> Hint:
    """The hint for a position, given a line that wins from it."""
    return Hint(line[0], _aim(state, line))


def _aim(state: State, line: Sequence[Move]) -> Aim:
    move = line[0]
    if move.to.kind == HOME:
        return Aim(Purpose.SEND_HOME, move.card)
    source = state.pile_of(move.card)
    if source.kind == CELL:
        later = _aim(RULES.apply(state, move), line[1:])
        return later._replace(after_a_cell=True) if later.in_the_way else Aim(Purpose.MOVE, move.card)
    column = state.columns[source.number]
    left = list(column[:-1])
    for card, to in line[1:]:
        in_the_way = len(column) - len(left)
        if to == source:
            if left:
                return Aim(Purpose.DIG_FOR_PARENT, left[-1], in_the_way)
            return Aim(Purpose.EMPTY_COLUMN, card, in_the_way)
        if left and card == left[-1]:
            if to.kind == HOME:
                return Aim(Purpose.DIG_FOR_HOME, card, in_the_way)
            left.pop()
    return Aim(Purpose.MOVE, move.card)
