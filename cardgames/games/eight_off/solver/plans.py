"""Plans: lines without their foundation moves, and without saying which cell or empty column."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgames.core.cards import KING, Card
from cardgames.core.moves import Move, Pile
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver.card_sets import CARD, CARDS, KINGS, SEATS, SearchStart, each, send_home
from cardgames.games.eight_off.solver.win_search import SearchStep
from cardgames.games.eight_off.state import COLUMN_COUNT, COLUMNS, State


class PlanMove(NamedTuple):
    card: int
    builds: bool  # onto its parent, or a king into an empty column; otherwise into a cell


Plan = list[PlanMove]


class PlanPosition(NamedTuple):
    """As in `Layout`, with every foundation move made."""

    tops: int
    loose: int
    wanted: int
    celled: int

    @property
    def exposed(self) -> int:
        riding = self.loose ^ self.celled
        return (self.tops | riding) & ~(riding >> 1)

    @property
    def won(self) -> bool:
        return not self.tops


class PlanRunner:
    """Single-card moves on bits, to try out plans by the thousand. `spell` has the rules check the result."""

    def __init__(self, layout: SearchStart, cells: int) -> None:
        self.beneath = layout.beneath
        self.cells = cells
        self.start = self._settled(layout.tops, layout.loose, layout.wanted, layout.celled)

    def after(self, position: PlanPosition, play: PlanMove) -> PlanPosition | None:
        """Where the play leads, or None if it cannot be made."""
        tops, loose, wanted, celled = position
        card, builds = play
        exposed = position.exposed
        if not builds:
            if not card & exposed or celled.bit_count() >= self.cells:
                return None
            celled |= card
            if card & KINGS:
                tops &= ~(card >> 1)
        elif not card & (exposed | celled):
            return None
        elif card & KINGS:
            if tops.bit_count() == COLUMN_COUNT or tops & card >> 1:
                return None
            celled &= ~card
            tops |= card >> 1
        elif exposed & card >> 1:
            celled &= ~card
        else:
            return None
        if card & tops:
            return self._settled(tops ^ card | self.beneath[card.bit_length()], loose | card, wanted, celled)
        return PlanPosition(tops, loose, wanted, celled)

    def _settled(self, tops: int, loose: int, wanted: int, celled: int) -> PlanPosition:
        tops, loose, wanted = send_home(self.beneath, tops, loose, wanted)
        return PlanPosition(tops, loose, wanted, celled & loose)


def plan_of_steps(model: PlanRunner, steps: Iterable[SearchStep]) -> Plan:
    """The plays that the search's steps stand for."""
    plan: Plan = []
    position = model.start

    def attempt(card: int, builds: bool) -> bool:
        nonlocal position
        after = model.after(position, PlanMove(card, builds))
        if after is not None:
            plan.append(PlanMove(card, builds))
            position = after
        return after is not None

    def unload(top: int) -> None:
        for rider in reversed(list(_riders(position, top))):
            attempt(rider, builds=False)

    def rebuild(seats: int) -> None:
        for card in each(position.celled):  # parents first, so one pass builds whole runs
            if not card & KINGS or seats & card >> 1:
                attempt(card, builds=True)

    for taken, tops in steps:
        if taken & SEATS:
            unload(taken & SEATS)
        for _ in each(taken & CARDS):
            card = taken & CARDS & position.tops
            unload(card)
            if not attempt(card, builds=True):
                attempt(card, builds=False)
            rebuild(seats=0)
        rebuild(seats=tops)
    return plan


def _riders(position: PlanPosition, card: int) -> Iterator[int]:
    while (card := card << 1) & (position.loose ^ position.celled):
        yield card


def moves_of_plan(state: State, plan: Iterable[PlanMove]) -> tuple[Move, ...]:
    """A winning plan as moves, foundation moves included, each of them made under the rules."""
    moves = list(RULES.auto_moves(state))
    state = RULES.apply_all(state, moves)
    for play in plan:
        card = CARD[play.card]
        move = Move(card, _column_for(state, card) if play.builds else state.free_cells[0])
        state = RULES.apply(state, move)
        homeward = RULES.auto_moves(state)
        state = RULES.apply_all(state, homeward)
        moves += (move, *homeward)
    if not RULES.is_over(state):
        raise AssertionError("the solver's line does not win")
    return tuple(moves)


def _column_for(state: State, card: Card) -> Pile:
    if card.rank == KING:
        return COLUMNS[state.columns.index(())]
    return state.pile_of(Card(card.rank + 1, card.suit))
