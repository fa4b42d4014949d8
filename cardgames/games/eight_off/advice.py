"""Hints: the next move of a winning line, and what it is for."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from cardgames.core.cards import Card
from cardgames.core.moves import Move, Pile
from cardgames.games.eight_off.bits import BIT
from cardgames.games.eight_off.plans import Plan, Play, spell
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.shortest import best_line
from cardgames.games.eight_off.solver import Solution, Verdict, never
from cardgames.games.eight_off.state import CELL, COLUMN, HOME, State


class Purpose(Enum):
    GOES_HOME = auto()  # the card goes to its foundation
    FREES = auto()  # it uncovers `card`, now
    DIGS = auto()  # `card` lies deeper in its column, and the line sends that home or builds on it
    FREES_CELL = auto()  # it leaves a cell for its parent, `card`
    EMPTIES_COLUMN = auto()  # it is the last card of its column
    KING_TO_COLUMN = auto()  # a king takes an empty column
    BUILDS = auto()  # it leaves a column for its parent, `card`


class Hint(NamedTuple):
    move: Move
    purpose: Purpose
    card: Card | None = None


# Once the foundation moves are made, the columns say it all, and their order does not matter.
_Key = frozenset[tuple[Card, ...]]


class Guide:
    """Keeps one winning line, because hints from ever new lines can go round in circles."""

    def __init__(self, find_line: Callable[..., Solution] = best_line) -> None:
        self._find_line = find_line
        self._moves: dict[State, tuple[Move, ...]] = {}  # the rest of the line from each state on it
        self._plans: dict[_Key, Plan] = {}  # the same, for a player who has put the cards in other places

    def line(self, state: State, cancelled: Callable[[], bool] = never) -> Solution:
        """The rest of the kept line, or a new one if the player has left it."""
        if state not in self._moves:
            plan = self._plans.get(_key(RULES.apply_all(state, RULES.auto_moves(state))))
            if plan is None:
                verdict, moves = self._find_line(state, cancelled=cancelled)
                if verdict is not Verdict.WINNABLE:
                    return Solution(verdict)
                self._moves, self._plans = {}, {}
            else:
                moves = spell(state, plan)
            self._keep(state, moves)
        return Solution(Verdict.WINNABLE, self._moves[state])

    def hint(self, state: State, cancelled: Callable[[], bool] = never) -> Hint | Verdict:
        """The next move, or else the verdict: lost, unknown, or winnable if the game is already won."""
        verdict, moves = self.line(state, cancelled)
        return explain(state, moves) if moves else verdict

    def _keep(self, state: State, moves: tuple[Move, ...]) -> None:
        plan = [Play(BIT[card], builds=to.kind == COLUMN) for card, to in moves if to.kind != HOME]
        for made, move in enumerate(moves):
            self._moves[state] = moves[made:]
            if move.to.kind != HOME:
                self._plans[_key(state)], plan = plan, plan[1:]
            state = RULES.apply(state, move)
        self._moves[state], self._plans[_key(state)] = (), []


def explain(state: State, line: Sequence[Move]) -> Hint:
    """What the first move of a winning line is for."""
    move = line[0]
    if move.to.kind == HOME:
        return Hint(move, Purpose.GOES_HOME)
    source = state.pile_of(move.card)
    under = () if source.kind == CELL else state.columns[source.number][:-1]
    goal = _first_used(line, source, under)
    if goal:
        return Hint(move, Purpose.FREES if goal == under[-1] else Purpose.DIGS, goal)
    if move.to.kind == COLUMN and not state.columns[move.to.number]:
        return Hint(move, Purpose.KING_TO_COLUMN)
    if source.kind == COLUMN and not under:
        return Hint(move, Purpose.EMPTIES_COLUMN)
    if move.to.kind == COLUMN:
        parent = state.columns[move.to.number][-1]
        return Hint(move, Purpose.FREES_CELL if source.kind == CELL else Purpose.BUILDS, parent)
    return Hint(move, Purpose.FREES, under[-1])


def _first_used(line: Sequence[Move], column: Pile, cards: Sequence[Card]) -> Card | None:
    """The first of a column's covered cards that the line sends home, or builds on, from where it lies."""
    waiting = list(cards)
    for move in line:
        if not waiting:
            break
        if move.to == column or (move.card == waiting[-1] and move.to.kind == HOME):
            return waiting[-1]
        if move.card == waiting[-1]:
            waiting.pop()
    return None


def _key(state: State) -> _Key:
    return frozenset(state.columns)


def advise(guide: Guide, state: State, cancelled: Callable[[], bool]) -> tuple[Guide, Hint | Verdict]:
    """For asking another process: the guide comes back with what it has learned."""
    return guide, guide.hint(state, cancelled)
