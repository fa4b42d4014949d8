"""Every number of 8s Wild. Changing one needs a new rules version: see docs/formats.md."""

from enum import Enum, auto
from typing import NamedTuple

WILD_RANK = 8
HAND_SIZE = 5
DROP_COUNT = 3
REGULAR_ROUNDS = 2
BONUS_ROUND_SCORE = 150_000

DOT_COUNT = 30
DOT_MS = 4_000
ROUND_MS = DOT_COUNT * DOT_MS
RING_MS = 3_000
RING_STEPS = 10
EXCHANGE_MS = 8_000

CARD_POINTS = 100
SPEED_POINTS = 400
MATCH_STEP = 500
CLEAR_POINTS = 10_000
DOT_POINTS = 1_000
HELD_EIGHT_POINTS = (10_000, 20_000, 30_000, 50_000)


class Ending(Enum):
    CLEARED = auto()
    TIME_UP = auto()
    STUCK = auto()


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


def dots(milliseconds_left: int) -> int:
    """A dot that has begun counts as left."""
    return -(-milliseconds_left // DOT_MS)


def speed_points(ring_left: int) -> int:
    steps = -(-ring_left * RING_STEPS // RING_MS)
    return SPEED_POINTS * steps // RING_STEPS


def held_eights_points(count: int) -> int:
    return sum(HELD_EIGHT_POINTS[:count])
