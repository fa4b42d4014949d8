"""Compares the solver with the plain search. For a long run: python -m tests.games.eight_off.solver.cross_check N"""

import sys
from collections import Counter
from random import Random

from cardgames.games.eight_off.boards.written import format_board
from cardgames.games.eight_off.solver.card_sets import search_start
from cardgames.games.eight_off.solver.plans import PlanRunner, moves_of_plan, plan_of_steps
from cardgames.games.eight_off.solver.win_search import dig_for_win, exhaust
from tests.games.eight_off.positions import crowded_kings, in_cells, mid_game, scattered, wins
from tests.games.eight_off.solver import plain


def check(state):
    """Check the verdicts on both sides of the fewest cells that win, where a missed move shows soonest.

    A win is proved by its line and a loss by the plain search. Each of the solver's two searches is checked
    alone, or one could hide the other's fault. Returns the verdicts checked.
    """
    start = search_start(state)
    counts = range(in_cells(state), 9)
    fewest = next((cells for cells in counts if exhaust(start, cells)), 9)
    checked = []
    if fewest in counts:
        for steps in filter(None, (exhaust(start, fewest), dig_for_win(start, fewest))):
            line = moves_of_plan(state, plan_of_steps(PlanRunner(start, fewest), steps))
            assert wins(state, line, fewest), format_board(state)
        checked.append("winnable")
    if fewest - 1 in counts:
        assert not plain.winnable(state, fewest - 1), format_board(state)
        assert dig_for_win(start, fewest - 1) is None, format_board(state)
        checked.append("lost")
    return checked


def cross_check(generate, count, seed):
    rng = Random(seed)
    return Counter(verdict for _ in range(count) for verdict in check(generate(rng)))


if __name__ == "__main__":
    for generate, share in ((scattered, 1), (crowded_kings, 1), (mid_game, 50)):
        count = int(sys.argv[1]) // share
        found = cross_check(generate, count, seed="long run")
        print(f"{generate.__name__}: {count} positions, agreed on {dict(found)}", flush=True)
