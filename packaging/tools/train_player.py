"""Trains the evaluator of 8s Wild by self-play, and writes its weights: `python packaging/tools/train_player.py`.

It needs the `train` extra, and takes about 13 minutes on one core. It is seeded, but trains in floating point, so
another processor or NumPy may give other weights of much the same strength. New weights change every par.
"""

import argparse
import json
import time
from pathlib import Path

import numpy as np
from bulk_features import NO_ROW, bulk_features
from self_play import BIT, Array, Positions, Rounds, union

from cardgames.games.eights_wild.player.evaluator import WEIGHTS_FILE, Network
from cardgames.games.eights_wild.player.position import Position

SEED = 8
BATCHES = 2_400
ROUNDS_IN_BATCH = 256
POSITIONS_IN_STEP = 512
FIRST_UNITS, SECOND_UNITS = 64, 32
LEARNING_RATE = 0.005  # at first; it falls evenly to nothing
TRACE = 0.2  # the λ of TD(λ): how much of each later surprise is put down to a position
CARELESSNESS = 150  # in points. Some rounds are played badly, since a review must judge such positions too
# Some rounds cling to their 8s. Without them the learner spends 8s early, and never finds what three or four pay.
THRIFTS = (0, 0, 5_000, 200_000)

# The network learns in numbers near 1: these are the units of its amounts and of its answer.
AMOUNT_UNITS = np.array([24, 8, 4, 16, 64, 8, 16, 32, 6], np.float32)
POINTS_UNIT = 30_000
# Each layer's weights are multiplied by this and rounded.
FIRST_SCALE, SECOND_SCALE, OUTPUT_SCALE = 2**12, 2**10, 2**4
ROUNDING_LIMIT = 1_000  # in points


class Learner:
    """The evaluator's network in floating point, with Adam to fit it."""

    def __init__(self, random: np.random.Generator) -> None:
        def weights(spread: float, *shape: int) -> Array:
            return random.normal(0, spread, shape).astype(np.float32)

        self._weights = {
            "rows": weights(0.03, NO_ROW + 1, FIRST_UNITS),
            "amounts": weights(0.2, len(AMOUNT_UNITS), FIRST_UNITS),
            "first_bias": weights(0, FIRST_UNITS),
            "links": weights((2 / FIRST_UNITS) ** 0.5, FIRST_UNITS, SECOND_UNITS),
            "second_bias": weights(0, SECOND_UNITS),
            "output": weights(0.1, SECOND_UNITS),
            "output_bias": weights(0),
        }
        self._weights["rows"][NO_ROW] = 0
        self._means = {name: np.zeros_like(each) for name, each in self._weights.items()}
        self._squares = {name: np.zeros_like(each) for name, each in self._weights.items()}
        self._steps = 0

    def estimate(self, positions: Positions) -> Array:
        return self._forward(*_inputs(positions))[-1] * POINTS_UNIT

    def fit(self, positions: Positions, points: Array, rate: float) -> None:
        rows, amounts = _inputs(positions)
        targets = (points / POINTS_UNIT).astype(np.float32)
        for start in range(0, len(points) - POSITIONS_IN_STEP + 1, POSITIONS_IN_STEP):
            some = slice(start, start + POSITIONS_IN_STEP)
            self._step(self._gradients(rows[:, some], amounts[some], targets[some]), rate)

    def as_json(self) -> str:
        """In integers, with the units folded in, as `Network` reads them."""
        weights = self._weights
        divisor = FIRST_SCALE * SECOND_SCALE * OUTPUT_SCALE
        scaled = {
            "rows": weights["rows"][:NO_ROW] * FIRST_SCALE,
            "amounts": weights["amounts"] / AMOUNT_UNITS[:, None] * FIRST_SCALE,
            "first_bias": weights["first_bias"] * FIRST_SCALE,
            "links": weights["links"] * SECOND_SCALE,
            "second_bias": weights["second_bias"] * FIRST_SCALE * SECOND_SCALE,
            "output": weights["output"] * POINTS_UNIT * OUTPUT_SCALE,
            "output_bias": weights["output_bias"] * POINTS_UNIT * divisor,
        }
        rounded = {name: np.rint(each).astype(np.int64).tolist() for name, each in scaled.items()}
        return json.dumps(rounded | {"divisor": divisor}, separators=(",", ":")).replace("],", "],\n") + "\n"

    def _forward(self, rows: Array, amounts: Array) -> tuple[Array, Array, Array]:
        weights = self._weights
        first = amounts @ weights["amounts"] + weights["first_bias"]
        for row in rows:
            first += weights["rows"].take(row, axis=0)
        first = np.maximum(first, 0)
        second = np.maximum(first @ weights["links"] + weights["second_bias"], 0)
        return first, second, second @ weights["output"] + weights["output_bias"]

    def _gradients(self, rows: Array, amounts: Array, targets: Array) -> dict[str, Array]:
        first, second, output = self._forward(rows, amounts)
        by_output = (output - targets) / len(targets)
        by_second = by_output[:, None] * self._weights["output"] * (second > 0)
        by_first = by_second @ self._weights["links"].T * (first > 0)
        uses = np.zeros((NO_ROW + 1, len(targets)), np.float32)
        for row in rows:
            uses[row, np.arange(len(targets))] += 1
        uses[NO_ROW] = 0
        return {
            "rows": uses @ by_first,
            "amounts": amounts.T @ by_first,
            "first_bias": by_first.sum(axis=0),
            "links": first.T @ by_second,
            "second_bias": by_second.sum(axis=0),
            "output": by_output @ second,
            "output_bias": by_output.sum(),
        }

    def _step(self, gradients: dict[str, Array], rate: float) -> None:
        self._steps += 1
        rate *= min(1, self._steps / 100) * (1 - 0.998**self._steps) ** 0.5
        for name, gradient in gradients.items():
            mean, square = self._means[name], self._squares[name]
            # The tiny terms keep an unused row's averages from decaying into denormal numbers, which are slow.
            mean += 0.1 * (gradient + 1e-20 - mean)
            square += 0.002 * (gradient * gradient + 1e-20 - square)
            self._weights[name] -= rate * mean / (np.sqrt(square) + 1e-7)


def _inputs(positions: Positions) -> tuple[Array, Array]:
    rows, amounts = bulk_features(positions)
    return rows, amounts.T.astype(np.float32) / AMOUNT_UNITS


def lessons(rounds: Rounds) -> tuple[Positions, Array]:
    """Each position reached, and what it turned out to be worth. A careless play after it is not held against it."""
    to_come, targets = rounds.endings.copy(), []
    for turn in reversed(rounds.turns):
        targets.append(to_come[turn.rounds])
        to_come[turn.rounds] = turn.best + TRACE * (targets[-1] - turn.estimate)
    fields = zip(*(turn.reached for turn in reversed(rounds.turns)), strict=True)
    return Positions(*(np.concatenate(field, axis=-1) for field in fields)), np.concatenate(targets)


def check(learner: Learner, positions: Positions) -> None:
    """The app must give the learner's answers, from its own features and in integers."""
    network = Network(learner.as_json())
    hands, unseen = union(BIT[positions.slots]).tolist(), positions.unseen.tolist()
    tops, bonuses = map(tuple, positions.tops.T.tolist()), map(tuple, positions.bonuses.T.tolist())
    answers = [network.estimate(each) for each in map(Position, hands, unseen, tops, bonuses)]
    error = np.abs(np.maximum(learner.estimate(positions), 0) - answers).max()
    print(f"On {len(answers):,} positions the app differs by at most {error:.0f} points.")
    if error > ROUNDING_LIMIT:
        raise SystemExit("That is more than rounding: do features.py and bulk_features.py agree?")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--batches", type=int, default=BATCHES, help=f"of {ROUNDS_IN_BATCH} rounds each")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()

    random = np.random.default_rng(options.seed)
    learner, scores = Learner(random), []
    for batch in range(options.batches):
        rounds = Rounds(ROUNDS_IN_BATCH, random)
        carelessness = CARELESSNESS * random.exponential(size=ROUNDS_IN_BATCH) ** 2
        rounds.play(learner.estimate, carelessness, random.choice(THRIFTS, ROUNDS_IN_BATCH))
        positions, points = lessons(rounds)
        order = random.permutation(len(points))
        learner.fit(positions.chosen(order), points[order], LEARNING_RATE * (1 - batch / options.batches))
        scores.append(rounds.points.mean())
        if len(scores) % 200 == 0:
            print(
                f"{len(scores)} batches, {time.process_time():.0f} s: {np.mean(scores[-200:]):,.0f}",
                flush=True,
            )
    check(learner, positions)
    options.output.write_text(learner.as_json(), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
