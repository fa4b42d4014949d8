"""A plain A* over single moves, on the positions of `plain`. It shares no code with the search for par."""

from functools import cache
from heapq import heappop, heappush
from itertools import count

from tests.games.eight_off.solver.plain import next_positions, position_of


def par(state, cells, bounded=True):
    """The fewest moves that win, or None. Without its bound it is a search by breadth, and assumes nothing."""
    start = _settled(position_of(state))
    dealt = {column[0]: column for column in start[0]}

    @cache
    def unmoved(column):
        """The part of a column that lies as it did at the start."""
        original = dealt.get(column[0], b"")
        while not original.startswith(column):
            column = column[:-1]
        return column

    @cache
    def with_endless_cells(columns):
        """The fewest of these cards that must move: dig for the lowest of some suit, and go on from there."""
        lowest = {card // 16: card for card in sorted(b"".join(columns), reverse=True)}.values()
        digs = [(column, column.index(card)) for card in lowest for column in columns if card in column]
        digs = [(column, at) for column, at in digs if at == len(column) - 1][:1] or digs
        costs = (
            len(column) - 1 - at + with_endless_cells((columns - {column} | {column[:at]}) - {b""})
            for column, at in digs
        )
        return min(costs, default=0)

    order = count()
    fewest, queue = {start: 0}, [(0, 0, 0, start)]
    while queue:
        _, minus_moves, _, before = heappop(queue)
        if not before[0] and not before[1]:
            return -minus_moves
        if fewest[before] < -minus_moves:
            continue
        moves = 1 - minus_moves
        for position in map(_settled, next_positions(*before, cells)):
            if moves < fewest.get(position, moves + 1):
                fewest[position] = moves
                left = with_endless_cells(frozenset(map(unmoved, position[0])) - {b""}) if bounded else 0
                heappush(queue, (moves + left, -moves, next(order), position))
    return None


def _settled(position):
    while True:
        columns, held, needed = position
        if needed.isdisjoint(held) and needed.isdisjoint([column[-1] for column in columns]):
            return position
        (position,) = next_positions(*position, cells=0)
