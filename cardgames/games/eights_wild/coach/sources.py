"""Where the points to come will come from: a second network, which has an output for each source.

The evaluator gives only a total. This one has the same inputs, and learnt from the evaluator's play what matches
and 8s go on to pay, and what getting stuck costs. packaging/tools/train_sources.py made its weights. It only
explains: no move, cost or par depends on it.
"""

import json
from functools import cache
from typing import NamedTuple

from cardgames.games.eights_wild.player.evaluator import HiddenLayers, weighted
from cardgames.games.eights_wild.player.position import Position
from cardgames.system.paths import RESOURCES

SOURCES_FILE = RESOURCES / "eights_wild_sources.json"


class Sources(NamedTuple):
    """Points expected from here to the end of the round."""

    bonuses: int  # from matches
    eights: int  # from the 8s held at the clear
    forfeit: (
        int  # lost by getting stuck: the clear and the last cards. An 8 always fits, so none is left then
    )


class SourcesNetwork:
    """Read from the JSON text of its weights. As in the evaluator, the arithmetic is all in integers."""

    def __init__(self, text: str) -> None:
        weights = json.loads(text)
        self._hidden = HiddenLayers(weights)
        self._outputs = list(zip(zip(*weights["output"], strict=True), weights["output_bias"], strict=True))
        self._divisor: int = weights["divisor"]

    def estimate(self, position: Position) -> Sources:
        """For a position just after a play and before the draw."""
        units = self._hidden.units(position)
        outputs = (weighted(units, weights) + bias for weights, bias in self._outputs)
        return Sources(*(max(0, output // self._divisor) for output in outputs))


@cache
def sources_network() -> SourcesNetwork:
    return SourcesNetwork(SOURCES_FILE.read_text(encoding="ascii"))
