"""Puzzles: win from here in so many moves.

A puzzle of par K is the position on a deal's shortest line that is K moves from the win, provided that only one
first move keeps it so. All free cells count as one place, and so do all empty columns. Any win in K moves solves it.

In `QH KH | QS KS` both kings have to move, and either may go first. So that is no puzzle, and most positions are not.
"""

from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from cardgames.core.cards import Card
from cardgames.core.dealer import FIRST_DEAL, LAST_DEAL
from cardgames.core.moves import Move
from cardgames.games.eight_off.gestures import click_move
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver.card_sets import search_start
from cardgames.games.eight_off.solver.par import PAR_LIMIT, length_of, shortest
from cardgames.games.eight_off.solver.par_search import ParSearch
from cardgames.games.eight_off.solver.win_search import never
from cardgames.games.eight_off.state import CELL, CELL_COUNT, COLUMN, HOME, State, dealt

PARS = range(3, 13)

_QUICK_LIMIT = (
    30_000  # positions; a deal that takes more to prove is passed over when a player may be waiting
)
_MOST_TRIED = 8  # puzzles, in the search for one that the obvious move fails


class Puzzle(NamedTuple):
    deal: int
    state: State
    moves: tuple[Move, ...]  # a solution, foundation moves included

    @property
    def par(self) -> int:
        return length_of(self.moves)


def puzzles_from(
    first_deal: int, par: int, limit: int = PAR_LIMIT, cancelled: Callable[[], bool] = never
) -> Iterator[Puzzle]:
    """The puzzles of this par, in the order of their deals. After the last deal comes the first."""
    if par not in PARS:
        raise ValueError(f"a puzzle's par runs from {PARS[0]} to {PARS[-1]}")
    for deal in chain(range(first_deal, LAST_DEAL + 1), range(FIRST_DEAL, first_deal)):
        line = shortest(dealt(deal), limit=limit, cancelled=cancelled)
        if line.proven and length_of(line.moves) >= par:
            puzzle = _end_of(deal, line.moves, par)
            if _has_one_first_move(puzzle, cancelled):
                yield puzzle


def tricky_puzzle(first_deal: int, par: int, cancelled: Callable[[], bool] = never) -> Puzzle:
    """The first puzzle that the obvious move fails, or failing that the last of the few that were tried."""
    for puzzle in islice(puzzles_from(first_deal, par, _QUICK_LIMIT, cancelled), _MOST_TRIED):
        if is_tricky(puzzle):
            break
    return puzzle


def is_tricky(puzzle: Puzzle) -> bool:
    """Whether it is wrong to begin by digging for the nearest card that a foundation wants, building if possible."""
    state = puzzle.state
    digs = [
        (len(column) - at, column[-1])
        for column in state.columns
        for at, card in enumerate(column)
        if card.rank == state.homes[card.suit] + 1
    ]
    nearest = min(depth for depth, _ in digs)
    obvious = (click_move(state, exposed) for depth, exposed in digs if depth == nearest)
    return _choice(puzzle.moves[0]) not in {_choice(move) for move in obvious if move}


def _end_of(deal: int, line: tuple[Move, ...], par: int) -> Puzzle:
    """The last `par` moves of a line. It has sent all that it can to the foundations before each."""
    start = [at for at, move in enumerate(line) if move.to.kind != HOME][-par]
    return Puzzle(deal, RULES.apply_all(dealt(deal), line[:start]), line[start:])


def _has_one_first_move(puzzle: Puzzle, cancelled: Callable[[], bool]) -> bool:
    state = puzzle.state
    others = {_choice(move): move for move in RULES.legal_moves(state)}
    del others[_choice(puzzle.moves[0])]
    return all(
        _needs_at_least(RULES.apply(state, move), puzzle.par, cancelled)
        for move in others.values()
        if not (move.card in state.cells and move.to.kind == CELL)
    )


def _needs_at_least(state: State, moves: int, cancelled: Callable[[], bool]) -> bool:
    """Whether it is proven that no fewer moves win."""
    search = ParSearch(search_start(state), CELL_COUNT, moves, cancelled)
    return search.search(PAR_LIMIT, until_shorter=True) and search.ceiling == moves


def _choice(move: Move) -> tuple[Card, bool]:
    """Tells moves apart. A card has one column to be built on, unless it is a king, whose columns are all alike."""
    return move.card, move.to.kind == COLUMN
