"""Measures the search for Eight Off's par, beside a plain A* on the same deals. All times are CPU time.

python -m tests.benchmarks.shortest [PART ...]
"""

import argparse
import time
from functools import partial
from statistics import mean

from cardgames.games.eight_off.coach.why_lost import diagnose
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver.par import ever_shorter, shortest
from cardgames.games.eight_off.solver.winnable import Verdict, decide
from cardgames.games.eight_off.state import dealt
from tests.benchmarks.solver import played_positions, report, timed
from tests.games.eight_off.solver import plain_par


def race():
    """Taken in turns, deal by deal, to even out other work on the machine."""
    ours = plain = 0
    for state in map(dealt, range(1, 21)):
        began = time.process_time()
        line = shortest(state)
        between = time.process_time()
        assert line.proven and line.length == plain_par.par(state, 8)
        ours, plain = ours + between - began, plain + time.process_time() - between
    print(f"deals 1-20: par {ours:.1f} s, plain A* {plain:.1f} s; {plain / ours:.1f} times as fast")


def deals():
    for cells in (8, 6, 4):
        states = [state for state in map(dealt, range(1, 101)) if decide(state, cells) is Verdict.WINNABLE]
        seconds, pars = timed(partial(shortest, cells=cells), states)
        report(f"{cells} cells, {sum(par.proven for par in pars)} proven", seconds)
        seconds, firsts = timed(lambda state, cells=cells: next(ever_shorter(state, cells)), states)
        over = [first.length - par.length for first, par in zip(firsts, pars, strict=True)]
        report(f"  first line, {mean(over):.1f} over, {over.count(0)} at par, {max(over)} at worst", seconds)


def in_play():
    states = [state for state in played_positions(20) if not RULES.auto_moves(state)]
    winnable = [state for state in states if decide(state) is Verdict.WINNABLE]
    for limit in (20_000, 100_000):
        seconds, found = timed(partial(shortest, limit=limit), winnable)
        proven = mean(line.proven for line in found)
        report(f"in play, limit {limit:,}, {proven:.1%} proven, {sum(seconds):.0f} s in all", seconds)


def lost():
    states = [state for state in played_positions(100) if decide(state) is Verdict.LOST]
    seconds, found = timed(diagnose, states)
    report(f"diagnosis, {mean(each.card is not None for each in found):.0%} name a card", seconds)


def main():
    parts = {part.__name__: part for part in (race, deals, in_play, lost)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; all by default")
    for name in parser.parse_args().parts or parts:
        (parts.get(name) or parser.error(f"no part {name}"))()


if __name__ == "__main__":
    main()
