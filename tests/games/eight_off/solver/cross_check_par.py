"""Compares par with the plain A*. For a long run: python -m tests.games.eight_off.solver.cross_check_par N"""

import sys
from random import Random

from cardgames.games.eight_off.boards.written import format_board
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver.par import shortest
from cardgames.games.eight_off.solver.winnable import Verdict, decide, solve
from tests.games.eight_off.positions import crowded_kings, in_cells, mid_game, scattered, wins
from tests.games.eight_off.solver import plain_par


def late_game(rng):
    """A deal after some moves at random, and then part of a roundabout win."""
    state = mid_game(rng)
    moves = solve(state).moves
    return RULES.apply_all(state, moves[: int(len(moves) * rng.uniform(0.3, 0.7))])


def cross_check(generate, count, seed, bounded=True):
    """Check par with the fewest cells that win, or one more, where a missed step shows soonest."""
    rng, checked = Random(seed), 0
    for state in (generate(rng) for _ in range(count)):
        enough = [cells for cells in range(in_cells(state), 9) if decide(state, cells) is Verdict.WINNABLE]
        if enough:
            cells = rng.choice(enough[:2])
            line = shortest(state, cells)
            problem = f"{cells} cells\n{format_board(state)}"
            assert line.proven and wins(state, line.moves, cells), problem
            assert line.length == plain_par.par(state, cells, bounded), problem
            checked += 1
    return checked


if __name__ == "__main__":
    for generate, share in ((scattered, 1), (crowded_kings, 2), (late_game, 4)):
        agreed = cross_check(generate, int(sys.argv[1]) // share, seed="long run")
        print(f"{generate.__name__}: agreed on {agreed} positions", flush=True)
