"""Every number of 8s Wild."""

from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

WILD_RANK = 8
HAND_SIZE = 5
DROP_COUNT = 3
REGULAR_ROUNDS = 2

MEDAL_SCORES = {"gold": 350_000, "silver": 250_000, "bronze": 150_000}
"""The least score of a game for each medal, at either pace. A medal is stored, so these may be retuned."""


def medal_for(score: int) -> str | None:
    return next((medal for medal, least in MEDAL_SCORES.items() if score >= least), None)


class Scoring(NamedTuple):
    """The numbers that could be retuned. A state carries those of its own game."""

    bonus_round_score: int  # the score after the regular rounds that earns one more
    dot_count: int  # a round's time is shown as a row of so many dots
    dot_ms: int
    ring_ms: int  # how long the speed ring takes to drain after a play
    ring_steps: int
    exchange_ms: int  # the time that it costs to swap a hand in which nothing fits
    free_misses: int  # how many plays in a row may be refused before the hand has to rest
    rest_step_ms: int  # a round's first rest, and how much longer each is than the last
    # All that follow are points.
    card: int  # for each card played
    speed: int  # for a play while the ring is still full
    match_step: int  # a drop's first bonus, and how much each match raises it
    clear: int
    dot: int  # for each dot left at a clear
    held_eights: tuple[int, ...]  # for the first, second, third and fourth 8 held at a clear

    def relaxed(self) -> "Scoring":
        """Every time half as long again, and the same points."""
        return self._replace(
            dot_ms=self.dot_ms * 3 // 2,
            ring_ms=self.ring_ms * 3 // 2,
            exchange_ms=self.exchange_ms * 3 // 2,
            rest_step_ms=self.rest_step_ms * 3 // 2,
        )

    def dots(self, milliseconds_left: int) -> int:
        """A dot that has begun counts as left."""
        return -(-milliseconds_left // self.dot_ms)

    def speed_points(self, ring_left: int) -> int:
        steps = -(-ring_left * self.ring_steps // self.ring_ms)
        return self.speed * steps // self.ring_steps

    def held_eights_points(self, count: int) -> int:
        return sum(self.held_eights[:count])

    def eights_paid_in(self, tally: "Tally") -> int:
        """How many 8s were held at a round's clear."""
        return sum(paid <= tally.eights for paid in accumulate(self.held_eights))


# To retune, add a version. A released one is never edited: its games are replayed by it.
SCORING_BY_VERSION = {
    1: Scoring(
        bonus_round_score=150_000,
        dot_count=30,
        dot_ms=4_000,
        ring_ms=3_000,
        ring_steps=10,
        exchange_ms=8_000,
        free_misses=2,
        rest_step_ms=500,
        card=100,
        speed=400,
        match_step=500,
        clear=10_000,
        dot=1_000,
        held_eights=(10_000, 20_000, 30_000, 50_000),
    )
}
SCORING = SCORING_BY_VERSION[max(SCORING_BY_VERSION)]


class Ending(Enum):
    """How a round ended."""

    CLEARED = auto()
    TIME_UP = auto()
    STUCK = auto()  # no card in the hand or the stock fits


class Tally(NamedTuple):
    """One round's points by source, and what else the statistics keep of it."""

    cards: int = 0
    speed: int = 0
    matches: int = 0
    clear: int = 0
    time: int = 0
    eights: int = 0
    longest_streak: int = 0
    exchanges: int = 0

    @property
    def untimed(self) -> int:
        """The points that owe nothing to the clock; par is measured in these."""
        return self.cards + self.matches + self.clear + self.eights

    @property
    def total(self) -> int:
        return self.untimed + self.speed + self.time
