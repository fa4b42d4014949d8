"""Hints: the next move of a winning line, and the aim that it serves.

The search for par builds its lines out of *digs*: it parks some cards in cells, and at once uses what that has
uncovered. An aim is such a dig, so following the line does what the aim says before it does anything else.

In the column `KH TH JH QH`, the line parks QH and JH, and TH goes to its foundation. So the aim is to dig out TH,
with QH and JH in the way, and the hint is "QH to a cell".
"""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile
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


class Use(Enum):
    """What the line gets out of a dig, and what each says of the fields of `Gain`."""

    SENDS = auto()  # `sent` cards go to their foundations at once
    FREES_CELL = auto()
    RELEASES = auto()  # it uncovers `card`, which goes to its foundation at once
    OPENS_PLACE = auto()  # it uncovers `card`, and `other` goes on that
    FREES_CARD = auto()  # it uncovers `card`, which goes on `other`
    EMPTIES_COLUMN = auto()  # for the king `card`
    EXTENDS = auto()  # `card` goes on `other`, the card that the dig took out of a cell
    PREPARES = auto()  # it takes a card off the column that `goal` digs into


class Gain(NamedTuple):
    """A use, with whichever details its entry in `Use` mentions."""

    use: Use
    card: Card | None = None
    other: Card | None = None
    sent: int = 0
    goal: "Aim | None" = None

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.goal.cards if self.goal else tuple(card for card in (self.card, self.other) if card)


class Aim(NamedTuple):
    """One dig, or what is left of it."""

    purpose: Purpose
    card: Card
    in_the_way: tuple[Card, ...] = ()
    """The cards that go to cells first, in an order in which they can."""
    gain: Gain | None = None

    @property
    def onto(self) -> Card | None:
        return Card(self.card.rank + 1, self.card.suit) if self.purpose is Purpose.BUILD else None

    @property
    def cards(self) -> tuple[Card, ...]:
        """The card that moves, and the one that it goes on."""
        return (self.card, self.onto) if self.onto else (self.card,)

    @property
    def hinted_cards(self) -> tuple[Card, ...]:
        """The cards that a hint names. It tells the gain only once nothing is in the way."""
        gained = self.gain.cards if self.gain and not self.in_the_way else ()
        return tuple(dict.fromkeys((*self.cards, *gained)))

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
    in_the_way = tuple(move.card for move in line[:parked])
    move, rest = line[parked], line[parked + 1 :]
    if move.to.kind == HOME:
        sent = 1 + len(list(takewhile(lambda each: each.to.kind == HOME, rest)))
        gain = Gain(Use.SENDS, sent=sent) if sent > 1 else None
    elif move.card in state.cells:
        gain = _extension(move, rest) if in_the_way else None
        gain = gain or Gain(Use.FREES_CELL)
    else:
        gain = _use_of_column(RULES.apply_all(state, line[:parked]), move.card, rest)
    return Aim(_purpose(move), move.card, in_the_way, gain)


def _purpose(move: Move) -> Purpose:
    if move.to.kind == HOME:
        return Purpose.FOUNDATION
    return Purpose.EMPTY_COLUMN if move.card.rank == KING else Purpose.BUILD


def _extension(move: Move, rest: Sequence[Move]) -> Gain | None:
    """The card that the line builds on the one just moved, while that stays where it went."""
    meanwhile = takewhile(lambda each: each.card != move.card, rest)
    return next((Gain(Use.EXTENDS, card, move.card) for card, to in meanwhile if to == move.to), None)


def _use_of_column(state: State, leaving: Card, rest: Sequence[Move]) -> Gain | None:
    """The first thing, parking cards aside, that the line does with the column that a card leaves."""
    pile = state.pile_of(leaving)
    if pile.kind == CELL:
        return None
    left = state.columns[pile.number][:-1]
    is_deeper = False
    for at, move in enumerate(rest):
        if move.card not in left and move.to != pile:
            continue
        if move.to.kind == CELL:
            is_deeper = True
            continue
        goal = Aim(_purpose(move), move.card)
        if not is_deeper:
            if move.to == pile:
                return (
                    Gain(Use.OPENS_PLACE, left[-1], move.card)
                    if left
                    else Gain(Use.EMPTIES_COLUMN, move.card)
                )
            if goal.onto:
                return Gain(Use.FREES_CARD, move.card, goal.onto)
            if move.to.kind == HOME and all(each.to.kind == HOME for each in rest[:at]):
                return Gain(Use.RELEASES, move.card)
        return Gain(Use.PREPARES, goal=goal)
    return None
