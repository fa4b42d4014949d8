"""Trains the network that tells 8s Wild's coach where points come from: `python packaging/tools/train_sources.py`.

It watches the evaluator play, so run it again after train_player.py. It needs the `train` extra.
"""

import argparse
import time
from pathlib import Path

import numpy as np
from learner import Learner, weights_from_json
from self_play import Array, Positions, Rounds, joined
from train_player import ROUNDS_IN_BATCH, TRACE, played_batch

from cardgames.games.eights_wild.coach.sources import SOURCES_FILE, Sources
from cardgames.games.eights_wild.player.evaluator import WEIGHTS_FILE

SEED = 88
BATCHES = 600
LEARNING_RATE = 0.004  # at first; it falls evenly to nothing


def beginner(evaluator_json: str) -> Learner:
    """It starts from the evaluator's hidden layers, which know much already, and with outputs of nothing."""
    weights = weights_from_json(evaluator_json)
    weights["output"] = np.zeros((len(weights["output"]), len(Sources._fields)), np.float32)
    weights["output_bias"] = np.zeros(len(Sources._fields), np.float32)
    return Learner(weights)


def lessons(rounds: Rounds, learner: Learner) -> tuple[Positions, Array]:
    """As in train_player.py, with a column for each of the `Sources`."""
    to_come = np.stack([np.zeros_like(rounds.eights), rounds.eights, rounds.forfeits], axis=1)
    targets = []
    for turn in reversed(rounds.turns):
        targets.append(to_come[turn.rounds])
        estimates = learner.estimate(joined([turn.best_reached, turn.reached]))
        best, reached = np.split(estimates, 2)
        best[:, Sources._fields.index("bonuses")] += turn.best_bonus
        to_come[turn.rounds] = best + TRACE * (targets[-1] - reached)
    return joined(turn.reached for turn in reversed(rounds.turns)), np.concatenate(targets)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--batches", type=int, default=BATCHES, help=f"of {ROUNDS_IN_BATCH} rounds each")
    parser.add_argument("--output", type=Path, default=SOURCES_FILE)
    options = parser.parse_args()

    random, evaluator_json = np.random.default_rng(options.seed), WEIGHTS_FILE.read_text(encoding="ascii")
    evaluator, learner = Learner(weights_from_json(evaluator_json)), beginner(evaluator_json)
    for batch in range(options.batches):
        positions, points = lessons(played_batch(evaluator, random), learner)
        order = random.permutation(len(points))
        learner.fit(positions.chosen(order), points[order], LEARNING_RATE * (1 - batch / options.batches))
        if (batch + 1) % 50 == 0:
            means = Sources(*points.mean(axis=0).round().astype(int).tolist())
            print(f"{batch + 1} batches, {time.process_time():.0f} s: {means}", flush=True)
    options.output.write_text(learner.as_json(), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
