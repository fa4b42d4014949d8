"""Measures a median puzzle against a median par, by level. All times are CPU time.

python -m tests.benchmarks.puzzles [--count N]
"""

import argparse
import time
from itertools import chain
from statistics import median

from cardgames.games.eight_off.coach.puzzles import PARS, is_tricky, puzzles_from, tricky_puzzle
from cardgames.games.eight_off.solver.par import shortest
from cardgames.games.eight_off.state import dealt


def timed(search, *arguments):
    began = time.process_time()
    found = search(*arguments)
    return time.process_time() - began, found


def first_puzzle(deal, par):
    return next(puzzles_from(deal, par))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=15, help="puzzles of each kind at each level")
    count = parser.parse_args().count
    pars, printed, trained = [], {par: [] for par in PARS}, {par: [] for par in PARS}
    for turn in range(count):  # Taken in turns, to even out other work on the machine.
        for par in PARS:
            deal = 100_000 + 10_000 * turn + 500 * par
            pars.append(timed(shortest, dealt(deal))[0])
            printed[par].append(timed(first_puzzle, deal, par))
            trained[par].append(timed(tricky_puzzle, deal, par))
    unit = median(pars)
    print(f"a median par of {len(pars)} takes {unit * 1000:.0f} ms")
    for name, by_par in (("command", printed), ("training", trained)):
        for par, results in [*by_par.items(), ("all", list(chain(*by_par.values())))]:
            seconds = [took for took, _ in results]
            tricky = sum(is_tricky(puzzle) for _, puzzle in results) / len(results)
            print(
                f"{name}, par {par}: median {median(seconds) / unit:.1f} pars, slowest {max(seconds):.1f} s,"
                f" the obvious move fails {tricky:.0%}"
            )


if __name__ == "__main__":
    main()
