"""The five habits of good play. None needs any counting of cards.

Each habit is a measure of a play. The simulated player says whether a play cost anything, and a habit *explains* that
cost if another play keeps the habit better, wins back at least half of it, and is no lapse itself. What no habit
explains is a fine point, and the player is not told of it.

Say that the last cards are QC and 4H, the drops show QS, 9H and 2C, and the first pays 1,500. To put QC on 2C costs
those points, and QC on QS wins them back. It is paid more at once, so the broken habit is to take the richest match.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from cardgames.core.cards import DECK, Card, Suit
from cardgames.core.moves import Move
from cardgames.games.eights_wild.player.position import (
    EIGHTS,
    OPEN,
    Play,
    Position,
    as_move,
    as_play,
    holds,
    members,
    visible,
)
from cardgames.games.eights_wild.player.search import SimulatedPlayer
from cardgames.games.eights_wild.scoring import WILD_RANK
from cardgames.games.eights_wild.state import State

NOISE = 1_000  # A smaller cost may be the evaluator's error, and not the player's.


class Habit(StrEnum):
    """The more basic comes first. The values are stored, so they never change."""

    KEEP_EIGHTS = "keep_eights"
    RICHEST_MATCH = "richest_match"
    WAY_OUT = "way_out"
    SET_UP = "set_up"
    SUITS = "suits"


class Placing(NamedTuple):
    """A play as the player sees it."""

    card: Card
    onto: Card | None  # It is None for an empty drop.
    pays: int = 0

    @property
    def is_open(self) -> bool:
        """Whether the drop takes any card."""
        return self.onto is None or self.onto.rank == WILD_RANK


class Look(NamedTuple):
    """All that a play does for the habits."""

    move: Move
    placing: Placing
    eights_kept: int
    way_out: Card | None  # a card left in the hand that fits, and is no 8
    covers_way_out: bool  # Such a card fitted before the play, and none does after it.
    next_match: Placing | None  # the richest that the hand has afterwards
    suits: frozenset[Suit]  # those on the drops afterwards, or all if one takes any card

    def measure(self, habit: Habit) -> int:
        """More is better."""
        return {
            Habit.KEEP_EIGHTS: self.eights_kept,
            Habit.RICHEST_MATCH: self.placing.pays,
            Habit.WAY_OUT: self.way_out is not None,
            Habit.SET_UP: self.placing.pays + (self.next_match.pays if self.next_match else 0),
            Habit.SUITS: len(self.suits),
        }[habit]


class Lapse(NamedTuple):
    """A play that broke a habit, beside one that keeps it."""

    habit: Habit
    played: Look
    better: Look
    cost: int  # in expected points


class Weigher:
    """Weighs the plays of one position by the habits."""

    def __init__(self, state: State, player: SimulatedPlayer | None = None) -> None:
        """A `player` that has weighed the position already saves time."""
        self._player, self._position = player or SimulatedPlayer(state.scoring), visible(state)
        self._tops = [drop.top for drop in state.drops]
        self._richest_drop = max(drop.bonus for drop in state.drops)

    def look(self, play: Play) -> Look:
        after = self._position.after(play)
        matches = (self._placing(after, each) for each in after.choices() if after.pays(each))
        suits = Suit if OPEN in after.tops else (DECK[top].suit for top in after.tops)
        others = after.hand & ~EIGHTS
        return Look(
            as_move(play),
            self._placing(self._position, play)._replace(onto=self._tops[play[1]]),
            (after.hand & EIGHTS).bit_count(),
            next((DECK[card] for card in members(others & after.fitting)), None),
            bool(others & self._position.fitting) and not others & after.fitting,
            max(matches, key=lambda each: each.pays, default=None),
            frozenset(suits),
        )

    def advisable(self) -> list[Play]:
        """The best first. They spend an 8 only if they must, or if that is proven best with the stock empty."""
        position = self._position
        plays = position.choices()
        keepers = [play for play in plays if not holds(EIGHTS, play[0])]
        if not keepers or (not position.unseen and self._is_proven_to_beat(plays, keepers)):
            keepers = plays
        return sorted(keepers, key=lambda play: -self._worth(play))

    def lapse(self, play: Play) -> Lapse | None:
        """The first habit that explains what the play cost. To spend an 8 that could be kept is always a lapse."""
        advisable, played = self.advisable(), self.look(play)
        cost = self._worth(advisable[0]) - self._worth(play)
        if self.look(advisable[0]).eights_kept > played.eights_kept:
            return Lapse(Habit.KEEP_EIGHTS, played, self.advice()[0], max(0, cost))
        if cost < NOISE:
            return None
        wins_back = [
            self.look(each) for each in advisable if 2 * (self._worth(each) - self._worth(play)) >= cost
        ]
        lapses = (
            Lapse(habit, played, look, cost)
            for habit in Habit
            for look in wins_back
            if look.measure(habit) > played.measure(habit) and self._is_fair(habit, played, look)
        )
        return next((each for each in lapses if self.lapse(as_play(each.better.move)) is None), None)

    def advice(self) -> tuple[Look, Habit | None]:
        """The best play that the habits allow, and the habit that it keeps better than some other play, if any."""
        looks = [self.look(play) for play in self.advisable() if self.lapse(play) is None]
        richest = max(looks, key=lambda look: look.placing.pays)
        # A match is passed over only for richer ones, or when the stock is empty and so the best play is certain.
        gets_more = looks[0].measure(Habit.SET_UP) > richest.measure(Habit.SET_UP)
        best = looks[0] if gets_more or not self._position.unseen else richest
        return best, next(self._habits_kept_by(best), None)

    def _habits_kept_by(self, look: Look) -> Iterator[Habit]:
        rivals = [self.look(play) for play in self.advisable()]
        for habit in (Habit.RICHEST_MATCH, Habit.SET_UP, Habit.WAY_OUT, Habit.SUITS):
            measures = [rival.measure(habit) for rival in rivals]
            if min(measures) < look.measure(habit) == max(measures):
                yield habit

    def _is_fair(self, habit: Habit, played: Look, better: Look) -> bool:
        """Whether a person could see it at speed, and not find it at odds with another habit."""
        gain = better.placing.pays - played.placing.pays
        if better.eights_kept < played.eights_kept:
            return False
        rivals = [self.look(each) for each in self.advisable()]
        if better.placing.pays < max(rival.placing.pays for rival in rivals):
            spares_the_drop = played.covers_way_out and better.move.to != played.move.to
            return habit is Habit.WAY_OUT and gain <= 0 and spares_the_drop
        if gain:
            return gain > 0
        if habit is Habit.SUITS:
            return bool(better.next_match or not played.next_match)
        if habit is not Habit.SET_UP:
            return True
        elsewhere = (
            each for each in rivals if each.move.card == better.move.card and not each.placing.is_open
        )
        if any(each.measure(habit) > better.measure(habit) for each in elsewhere):
            return False  # The habit itself would put that card on the richer drop.
        if played.next_match and better.next_match:
            # Of two matches to come, only one on the drop that the table lights is plainly better.
            is_lit = better.next_match.pays >= self._richest_drop > played.next_match.pays
            return is_lit and not better.placing.is_open
        return True

    def _is_proven_to_beat(self, plays: list[Play], keepers: list[Play]) -> bool:
        return max(map(self._worth, plays)) > max(map(self._worth, keepers))

    def _worth(self, play: Play) -> int:
        return self._player.worth(self._position, play)

    def _placing(self, position: Position, play: Play) -> Placing:
        card, top = play[0], position.tops[play[1]]
        pays = position.pays(play) * self._player.scoring.match_step
        return Placing(DECK[card], None if top == OPEN else DECK[top], pays)
