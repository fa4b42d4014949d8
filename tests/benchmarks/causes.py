"""Counts the causes that the coach finds for a simulated player's mistakes in Eight Off.

python -m tests.benchmarks.causes [DEALS]
"""

import argparse
from collections import Counter
from math import inf

from cardgames.games.eight_off.coach.causes import Kind
from tests.games.eight_off.coach import simulated
from tests.games.eight_off.coach.test_causes import assert_true

FIRST_DEAL = 5001


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deals", type=int, nargs="?", default=60)
    kinds, losses = Counter(), []
    for deal in range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().deals):
        for state, move, judgement in simulated.mistakes(deal):
            assert_true(state, move, judgement)
            kinds[judgement.cause.kind] += 1
            if judgement.cost.moves == inf:
                losses.append(judgement.loss)
    total = kinds.total()
    for kind, count in kinds.most_common():
        print(f"{kind:15}{count:5}{count / total:7.1%}")
    print(f"{total - kinds[Kind.UNEXPLAINED]} of {total} mistakes have a specific cause")
    print(f"{sum(bool(loss.card) for loss in losses)} of {len(losses)} losing moves name a card out of reach")


if __name__ == "__main__":
    main()
