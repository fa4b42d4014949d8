"""Hints: the next move of a winning line, and the aim that it serves.

The search for par builds its lines out of *digs*: it parks some cards in cells, and at once uses what that has
uncovered. An aim is such a dig, so following the line does what the aim says before it does anything else.

In the column `KH TH JH QH`, the line parks QH and JH, and TH goes to its foundation. So the aim is to dig out TH,
with QH and JH in the way, and the hint is "QH to a cell".
"""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from cardgames.core.cards import KING, Card
from cardgames.core.moves import Move
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.state import CELL, HOME, State


class Purpose(Enum):
    """Where `Aim.card` goes, once the cards in its way are in cells."""

    FOUNDATION = auto()
    BUILD = auto()  # onto the next higher card of its suit
    EMPTY_COLUMN = auto()  # it is a king


class Aim(NamedTuple):
    """One dig, or what is left of it."""

    purpose: Purpose
    card: Card
    in_the_way: tuple[Card, ...] = ()
    """The cards that go to cells first, in an order in which they can."""
    releases: Card | None = None
    """A card that goes to its foundation as soon as `card` has moved off it to another column."""

    @property
    def onto(self) -> Card | None:
        return Card(self.card.rank + 1, self.card.suit) if self.purpose is Purpose.BUILD else None

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that the aim names."""
        return tuple(card for card in (self.card, self.onto, self.releases) if card)

    def next_move(self, state: State) -> Move:
        if self.in_the_way:
            return Move(self.in_the_way[0], state.free_cells[0])
        return RULES.moves_of(state, self.card)[0]  # foundations come before columns, and those before cells

    def after(self, move: Move) -> "Aim | None":
        """What is left of the aim if the move parks a card in its way, in whatever order and whichever cell."""
        if move.to.kind != CELL or move.card not in self.in_the_way:
            return None
        return self._replace(in_the_way=tuple(card for card in self.in_the_way if card != move.card))


def aim_of(state: State, line: Sequence[Move]) -> Aim:
    """The first dig of a line that wins from the position."""
    parked = next(at for at, move in enumerate(line) if move.to.kind != CELL)
    card, to = line[parked]
    in_the_way = tuple(move.card for move in line[:parked])
    if to.kind == HOME:
        return Aim(Purpose.FOUNDATION, card, in_the_way)
    following = line[parked + 1]
    releases = following.card if following.to.kind == HOME and _lies_on(state, card, following.card) else None
    return Aim(Purpose.EMPTY_COLUMN if card.rank == KING else Purpose.BUILD, card, in_the_way, releases)


def _lies_on(state: State, card: Card, other: Card) -> bool:
    return any((other, card) in pairwise(column) for column in state.columns)
