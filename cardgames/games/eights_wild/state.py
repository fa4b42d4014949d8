"""A moment of 8s Wild. Times are milliseconds of play since the game began."""

from typing import NamedTuple

from cardgames.core.cards import Card
from cardgames.core.moves import Pile
from cardgames.games.eights_wild import scoring
from cardgames.games.eights_wild.scoring import Ending, Tally

HAND, DROP = "hand", "drop"

SLOTS = tuple(Pile(HAND, number) for number in range(scoring.HAND_SIZE))
DROPS = tuple(Pile(DROP, number) for number in range(scoring.DROP_COUNT))
STOCK = Pile("stock")


class Drop(NamedTuple):
    cards: tuple[Card, ...] = ()
    bonus: int = scoring.MATCH_STEP
    streak: int = 0

    @property
    def top(self) -> Card | None:
        return self.cards[-1] if self.cards else None


class State(NamedTuple):
    decks: tuple[tuple[Card, ...], ...]  # one for each round, in the order drawn
    timed: bool
    earlier: tuple[Tally, ...]  # the rounds before this one
    hand: tuple[Card | None, ...]
    stock: tuple[Card, ...]  # next card first
    now: int
    deadline: int
    ring_started: int
    drops: tuple[Drop, ...] = (Drop(),) * scoring.DROP_COUNT
    tally: Tally = Tally()
    ending: Ending | None = None

    @property
    def round_number(self) -> int:
        return len(self.earlier) + 1

    @property
    def tallies(self) -> tuple[Tally, ...]:
        return (*self.earlier, self.tally)

    @property
    def score(self) -> int:
        return sum(tally.total for tally in self.tallies)

    @property
    def held(self) -> tuple[Card, ...]:
        return tuple(filter(None, self.hand))

    @property
    def time_left(self) -> int:
        return max(0, self.deadline - self.now)

    @property
    def ring_left(self) -> int:
        return max(0, self.ring_started + scoring.RING_MS - self.now)

    @property
    def another_round(self) -> bool:
        """Whether a round follows this one, on the points so far."""
        if self.round_number == scoring.REGULAR_ROUNDS:
            return self.score >= scoring.BONUS_ROUND_SCORE
        return self.round_number < scoring.REGULAR_ROUNDS


def round_start(
    decks: tuple[tuple[Card, ...], ...], timed: bool, earlier: tuple[Tally, ...], now: int
) -> State:
    deck = decks[len(earlier)]
    hand, stock = deck[: scoring.HAND_SIZE], deck[scoring.HAND_SIZE :]
    return State(decks, timed, earlier, hand, stock, now, deadline=now + scoring.ROUND_MS, ring_started=now)
