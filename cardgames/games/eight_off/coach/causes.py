"""Why a move was a mistake.

It plays the better line *after* the mistake, and sees what becomes of it. Either the line hits a snag, such as no
free cell or a card that is now covered, and that is the cause. Or it still wins, so the mistake was one move too
many, and the cause is what the better line does with that card instead.

Take `KH 9H QH JH`, with TH in a cell. The better line parks JH and QH, and all goes home. After the mistake "TH onto
JH" it cannot even start, since JH is covered. So the cause is that TH buries 9H.
"""

from collections.abc import Callable, Sequence
from enum import StrEnum
from math import inf
from typing import NamedTuple

from cardgames.core.cards import KING, Card
from cardgames.core.moves import Move
from cardgames.games.eight_off.coach.aims import Aim, aim_of
from cardgames.games.eight_off.coach.known_lines import KnownLines, best_line
from cardgames.games.eight_off.coach.move_costs import Cost, cost_of
from cardgames.games.eight_off.coach.why_lost import Diagnosis, diagnose
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver.par import PAR_LIMIT
from cardgames.games.eight_off.solver.verdict import Verdict
from cardgames.games.eight_off.solver.win_search import never
from cardgames.games.eight_off.state import CELL, COLUMN, HOME, State


class Kind(StrEnum):
    """The kinds of mistake, and what each says of `Cause.other`. The values are stored, so they never change."""

    NO_CHANGE = "no_change"  # from cell to cell, or a lone king to another empty column
    NEEDLESS = "needless"  # the better line sends the card to its foundation from where it lay
    MISSED_BUILD = "missed_build"  # to a cell, though `other` (or for a king an empty column) would take it
    TOO_SOON = "too_soon"  # to a cell; the better line waits until `other` (or an empty column) takes it
    BURIES = "buries"  # onto a column that the better line digs into, for `other`
    CELL_NEEDED = "cell_needed"  # into a cell, though the better line needs them all for `Cause.dig`
    PLACE_NEEDED = "place_needed"  # into a cell, though the better line puts `other` on it where it lay
    COLUMN_NEEDED = "column_needed"  # a king into the empty column that the better line gives to `other`
    UNEXPLAINED = "unexplained"


class Cause(NamedTuple):
    """What was wrong with moving `card`."""

    kind: Kind
    card: Card
    other: Card | None = None
    dig: Aim | None = None
    later: bool = False
    """Whether the better line makes other digs before `dig`."""
    moves_again: bool = False
    """Whether the shortest win after the mistake moves `card` once more, foundation moves aside."""

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards to mark while it is told."""
        named = (self.card, self.other, *(self.dig.cards if self.dig else ()))
        return tuple(dict.fromkeys(card for card in named if card))


class Judgement(NamedTuple):
    """All that the coach has to say about one move. Its lines include their foundation moves."""

    cost: Cost
    cause: Cause | None  # None for a best move
    better: tuple[Move, ...]  # the shortest win known from the position
    after: tuple[Move, ...]  # the shortest win known after the move; empty if the move loses
    loss: Diagnosis | None = None  # of the position after a move that loses

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards to mark while the cause is told."""
        named = (*(self.cause.cards if self.cause else ()), self.loss.card if self.loss else None)
        return tuple(dict.fromkeys(card for card in named if card))


def judge(
    state: State,
    move: Move,
    known: KnownLines | None = None,
    limit: int = PAR_LIMIT,
    cancelled: Callable[[], bool] = never,
) -> Judgement | None:
    """Judge a legal move. None if the position was lost already, or is beyond the solver's limit.

    It searches from before and after the move, unless `known` has proven lines. `known` learns what it finds.
    """
    known = known or KnownLines()
    after = RULES.apply(state, move)
    for each in (state, after):
        needed = known.needed(each)
        if needed is None or (needed.verdict is Verdict.WINNABLE and not needed.proven):
            known.learn(each, best_line(each, known.moves(each), limit, cancelled))
    cost = cost_of(move, known.needed(state), known.needed(after))
    if cost is None:
        return None
    better, following = known.moves(state), known.moves(after)
    cause = cause_of(state, move, cost, better, following) if cost.moves else None
    loss = diagnose(after, after.cell_count, cancelled, cause.cards) if cause and cost.moves == inf else None
    return Judgement(cost, cause, better, following, loss)


def cause_of(state: State, move: Move, cost: Cost, better: Sequence[Move], after: Sequence[Move]) -> Cause:
    """Why a move cost something, given the shortest wins from before it and after it."""
    card = move.card
    if _changes_nothing(state, move):
        return Cause(Kind.NO_CHANGE, card)
    instead = _first_move_of(card, better)
    snag = _snag(state, move, better)
    if instead is None and (snag is None or cost.moves == 1):
        return Cause(Kind.NEEDLESS, card)
    moves_again = _first_move_of(card, after) is not None
    if snag:
        return snag._replace(moves_again=moves_again)
    if instead and move.to.kind == CELL and instead.to.kind == COLUMN:
        could_now = any(each.to.kind == COLUMN for each in RULES.moves_of(state, card))
        return Cause(Kind.MISSED_BUILD if could_now else Kind.TOO_SOON, card, _parent(card))
    if move.to.kind == COLUMN and card.rank < KING:
        return _burial(state, move, better)._replace(moves_again=moves_again)
    if instead and move.to.kind == COLUMN:
        kings = (king for king, to in better if king.rank == KING and to.kind == COLUMN and king != card)
        if king := next(kings, None):
            return Cause(Kind.COLUMN_NEEDED, card, king, moves_again=moves_again)
    return Cause(Kind.UNEXPLAINED, card)


def _snag(start: State, mistake: Move, better: Sequence[Move]) -> Cause | None:
    """What stops the better line from being played after the mistake, if anything does."""
    state, dig_began = _settled(RULES.apply(start, mistake)), 0
    for at, move in enumerate(better):
        if move.to.kind != HOME and not _is_made(state, move):
            same = (each for each in RULES.moves_of(state, move.card) if each.to.kind == move.to.kind)
            if possible := next(same, None):
                state = _settled(RULES.apply(state, possible))
            elif mistake.to.kind == COLUMN:
                if mistake.card.rank == KING:
                    return Cause(Kind.COLUMN_NEEDED, mistake.card, move.card)
                return _burial(start, mistake, better)
            elif move.to.kind == COLUMN:
                return Cause(Kind.PLACE_NEEDED, mistake.card, move.card)
            else:
                dig = aim_of(RULES.apply_all(start, better[:dig_began]), better[dig_began:])
                return Cause(Kind.CELL_NEEDED, mistake.card, dig=dig, later=dig_began > 0)
        if move.to.kind != CELL:
            dig_began = at + 1
    return None


def _burial(state: State, mistake: Move, better: Sequence[Move]) -> Cause:
    """Of the cards that the mistake covers, it names the first that the better line sends to its foundation."""
    covered = state.columns[mistake.to.number]
    if _first_move_of(covered[-1], better) is None:
        return Cause(Kind.UNEXPLAINED, mistake.card)
    wanted = next(card for card, to in better if to.kind == HOME and card in covered)
    return Cause(Kind.BURIES, mistake.card, wanted)


def _is_made(state: State, move: Move) -> bool:
    """Whether the card is already where the move would put it, or on its foundation."""
    pile = state.pile_of(move.card)
    if pile.kind != COLUMN:
        return pile.kind in (HOME, move.to.kind)
    column = state.columns[pile.number]
    under = column[column.index(move.card) - 1] if column[0] != move.card else None
    return move.to.kind == COLUMN and under == _parent(move.card)


def _changes_nothing(state: State, move: Move) -> bool:
    if move.to.kind == CELL:
        return move.card in state.cells
    return move.card.rank == KING and (move.card,) in state.columns


def _first_move_of(card: Card, line: Sequence[Move]) -> Move | None:
    return next((move for move in line if move.card == card and move.to.kind != HOME), None)


def _parent(card: Card) -> Card | None:
    return Card(card.rank + 1, card.suit) if card.rank < KING else None


def _settled(state: State) -> State:
    return RULES.apply_all(state, RULES.auto_moves(state))
