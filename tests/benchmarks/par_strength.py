"""Measures par against a wider search and simulated players, on the first rounds of deals 1 to N.

python -m tests.benchmarks.par_strength [--deals N] [--wider FACTOR]
"""

import argparse
import time
from statistics import mean

from cardgames.games.eights_wild.par import BEAM_WIDTH, par
from tests.games.eights_wild.simulated import greedy, hinted, opening, points


def measure(name, score, starts):
    scores, seconds = [], []
    for start in starts:
        began = time.process_time()
        scores.append(score(start))
        seconds.append(time.process_time() - began)
    print(f"{name:18} {mean(scores):8,.0f} points, CPU {mean(seconds):.2f} s, at worst {max(seconds):.2f} s")
    return scores


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--wider", type=int, default=10)
    options = parser.parse_args()
    starts = [opening(deal) for deal in range(1, options.deals + 1)]

    measure("simulated, greedy", lambda start: points(start, greedy), starts)
    measure("simulated, hinted", lambda start: points(start, hinted), starts)
    pars = measure("par", lambda start: par(start).points, starts)
    wide = measure("wider search", lambda start: par(start, width=BEAM_WIDTH * options.wider).points, starts)
    shares = [ours / theirs for ours, theirs in zip(pars, wide, strict=True)]
    level = sum(share >= 1 for share in shares)
    print(f"par has {mean(shares):.1%} of the wider search, at worst {min(shares):.1%}; all of it on {level}")


if __name__ == "__main__":
    main()
