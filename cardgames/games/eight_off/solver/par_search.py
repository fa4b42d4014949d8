"""The search for par: it sweeps from the start to a win again and again, each time more widely.

Positions wait in layers, by the number of moves that led to them. A sweep goes through the layers in order, and
tries every dig from the most promising few of each. What it passes over waits for the next sweep. Each win lowers
the *ceiling*, the length of the best line known. A position is dropped only if its moves so far and its lower
bound add up to the ceiling. So once no position waits, the best line is the shortest.

Take `TH JH | QH KH`, with a ceiling of 4; digs.py lists its three digs. Parking JH takes one move and leaves a
bound of 1, so that position waits in layer 1. Parking KH and building JH wins, so the ceiling falls to 2. Moving
KH alone also makes 1 + 1, which no longer beats the ceiling, and nor does the position that waits. Par is 2.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from cardgames.games.eight_off.solver.card_sets import CARDS, SearchStart, each, not_home, send_home
from cardgames.games.eight_off.solver.digs import Dig, every_dig
from cardgames.games.eight_off.solver.lower_bound import LowerBound
from cardgames.games.eight_off.solver.win_search import Cancelled

# These steer the search, and so decide how soon it finds a line but never what it proves.
_FIRST_WIDTH = 2  # positions taken from each layer
_BOUND_COST = 4  # of each move that is sure to be needed
_CELL_COST = 3  # of each card in a cell
_FIXED_COST = 2  # of each card that has yet to move

_SET_WIDTH = CARDS.bit_length()

# The search keeps up to a million of these. They are plain tuples because those unpack faster than named ones,
# and because the garbage collector stops visiting them.
#
# (fixed, tops, loose, wanted, bound): all that follows from the set of fixed cards alone.
_Shape = tuple[int, int, int, int, int]
# (the path so far, the next dig), or None at the start.
_Path = tuple["_Path", Dig] | None
# (cost, key, moves so far plus bound, shape, celled, path). The lowest cost is the most promising, and the key
# is the fixed and the celled cards in one integer.
_Waiting = tuple[int, int, int, _Shape, int, _Path]


class ParSearch:
    """Looks for wins of fewer than `ceiling` moves. Each that it finds lowers the ceiling."""

    def __init__(self, start: SearchStart, cells: int, ceiling: int, cancelled: Callable[[], bool]) -> None:
        self.ceiling = ceiling
        self._best: _Path = None
        self._beneath = start.beneath
        self._cells = cells
        self._cancelled = cancelled
        self._bound = LowerBound(start, cancelled)
        self._shapes: dict[int, _Shape] = {}  # by the fixed cards, before or after the foundation moves
        self._fewest_moves = {0: 0}  # to each position met, by its key; the start's is 0
        shape = self._shape(sum(start.columns), start.tops & CARDS, start.wanted)
        fixed, _, loose, _, bound = shape
        if not fixed:  # foundation moves alone win
            self.ceiling = 0
        self._layers: list[list[_Waiting]] = [[] for _ in range(ceiling + 1)]
        self._layers[0].append((0, 0, bound, shape, start.celled & loose, None))
        self._turns = self._sweeps()
        self._next = next(self._turns, None)

    @property
    def positions(self) -> int:
        """How many positions, shapes and bounds it keeps. This measures both its work and its memory."""
        return len(self._fewest_moves) + len(self._shapes) + len(self._bound.answers)

    @property
    def digs(self) -> list[Dig]:
        """The shortest win that it has found."""
        digs, path = [], self._best
        while path:
            path, dig = path
            digs.append(dig)
        return digs[::-1]

    def search(self, limit: int, until_shorter: bool = False) -> bool:
        """Go on until it keeps `limit` positions. Returns whether it has proved that no shorter line wins."""
        ceiling = self.ceiling
        while self._next:
            if self.positions >= limit or (until_shorter and self.ceiling < ceiling):
                return False
            self._expand(*self._next)
            self._next = next(self._turns, None)
        return True

    def _sweeps(self) -> Iterator[tuple[int, _Shape, int, _Path]]:
        """Each position to expand, in turn: the moves that led to it, its shape, its celled cards, its path."""
        width = _FIRST_WIDTH
        while any(self._layers):
            for moves, layer in enumerate(self._layers):
                room = width
                while layer and room:
                    if self._cancelled():
                        raise Cancelled
                    _, key, at_least, shape, celled, path = heappop(layer)
                    if at_least < self.ceiling and self._fewest_moves[key] == moves:
                        yield moves, shape, celled, path
                        room -= 1
            width += width // 2

    def _expand(self, before: int, was: _Shape, was_celled: int, path: _Path) -> None:
        """Make every dig from a position, and file each result that could still beat the ceiling."""
        shapes, fewest_moves, must_move = self._shapes, self._fewest_moves, self._bound.must_move
        was_fixed, tops, loose, wanted, _ = was
        free = self._cells - was_celled.bit_count()
        for dig in every_dig(self._beneath, tops, loose ^ was_celled, was_celled, wanted, free):
            parked, built = dig
            moves = before + parked.bit_count() + built.bit_count()
            fixed = was_fixed & ~(parked | built)
            shape = shapes.get(fixed) or self._shape(fixed, tops, wanted)
            fixed, _, loose, _, bound = shape
            if moves + bound >= self.ceiling:
                continue
            celled = (was_celled | parked) & ~built & loose
            key = fixed << _SET_WIDTH | celled
            if not fixed:
                self.ceiling, self._best = moves, (path, dig)
            elif moves < fewest_moves.get(key, self.ceiling):
                # Cards that ride on one that must move must move too. The carry finds them, as in `in_cells`,
                # which is written out to save another 2%.
                riding = loose ^ celled
                bound += (riding & ~(riding + ((fixed & must_move) << 1))).bit_count()
                if moves + bound < self.ceiling:
                    fewest_moves[key] = moves
                    cost = (
                        _BOUND_COST * bound
                        + _CELL_COST * celled.bit_count()
                        + _FIXED_COST * fixed.bit_count()
                    )
                    heappush(self._layers[moves], (cost, key, moves + bound, shape, celled, (path, dig)))

    def _shape(self, fixed: int, tops: int, wanted: int) -> _Shape:
        """The shape after the foundation moves. `tops` may be those of a position that was dug less deep."""
        for card in each(tops & ~fixed):
            tops ^= card
            while card & ~fixed:
                card = self._beneath[card.bit_length()]
            tops |= card
        tops, loose, wanted = send_home(self._beneath, tops, not_home(wanted) ^ fixed, wanted)
        left = not_home(wanted) ^ loose
        shape = self._shapes.get(left) or (left, tops, loose, wanted, self._bound.of(left))
        self._shapes[fixed] = self._shapes[left] = shape
        return shape
