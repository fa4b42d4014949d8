"""What a player can see of a round, in a form that is quick to search.

A card is its index in DECK, and a set of cards is the bits of an int. A set has no order, so nothing that is
given a `Position` can know the order of the stock. The set of just one card is `1 << card`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from cardgames.core.cards import DECK, Card, Suit
from cardgames.core.moves import Move
from cardgames.games.eights_wild.rules import fits, is_rank_match
from cardgames.games.eights_wild.scoring import WILD_RANK
from cardgames.games.eights_wild.state import DROPS, State

Play: TypeAlias = tuple[int, int]  # a card and the number of its drop

OPEN = len(DECK)  # the top of a drop that takes any card: an empty one, or one with an 8 on it
_INDEX = {card: index for index, card in enumerate(DECK)}


def as_set(cards: Iterable[Card]) -> int:
    return sum(1 << _INDEX[card] for card in cards)


def holds(cards: int, card: int) -> bool:
    return cards >> card & 1 == 1


def members(cards: int) -> Iterator[int]:
    while cards:
        card = cards.bit_length() - 1
        cards ^= 1 << card
        yield card


EIGHTS = as_set(card for card in DECK if card.rank == WILD_RANK)
SUITS = tuple(as_set(card for card in DECK if card.suit == suit) & ~EIGHTS for suit in Suit)
# These sets are indexed by a drop's top, which may be OPEN. Here 8s are in no suit, and match no rank.
FITTING = tuple(as_set(card for card in DECK if fits(card, top)) for top in (*DECK, None))
SAME_RANK = tuple(as_set(card for card in DECK if is_rank_match(card, top)) for top in (*DECK, None))
SAME_SUIT = (*(SUITS[card.suit] for card in DECK), 0)
# The top that a drop has once each card is played on it.
AS_TOP = tuple(OPEN if card.rank == WILD_RANK else index for index, card in enumerate(DECK))


class Position(NamedTuple):
    """A round as a player who counts cards knows it."""

    hand: int
    unseen: int  # the cards in the stock
    tops: tuple[int, ...]  # the top card of each drop, or OPEN
    bonuses: tuple[int, ...]  # in steps: 1 for a drop that has had no match

    @property
    def fitting(self) -> int:
        """Every card that has a drop to go on."""
        first, second, third = self.tops
        return FITTING[first] | FITTING[second] | FITTING[third]

    @property
    def unplayed(self) -> int:
        """The cards in the hand and the stock, 8s aside."""
        return (self.hand | self.unseen) & ~EIGHTS

    @property
    def cleared(self) -> bool:
        return not (self.unseen or self.hand & ~EIGHTS)

    def choices(self) -> list[Play]:
        """The legal plays that differ: one 8 stands for all, and so does the first of drops that are alike."""
        eights = self.hand & EIGHTS
        one_eight = eights & -eights  # the lowest bit
        cards = self.hand & ~EIGHTS | one_eight
        drops = list(zip(self.tops, self.bonuses, strict=True))
        return [
            (card, number)
            for number, drop in enumerate(drops)
            if drops.index(drop) == number
            for card in members(cards & FITTING[drop[0]])
        ]

    def pays(self, play: Play) -> int:
        """The steps of bonus that the play earns."""
        card, drop = play
        return self.bonuses[drop] if holds(SAME_RANK[self.tops[drop]], card) else 0

    def after(self, play: Play) -> "Position":
        """With the card played, and the next not yet drawn."""
        card, drop = play
        tops, bonuses = list(self.tops), list(self.bonuses)
        tops[drop] = AS_TOP[card]
        if self.pays(play):
            bonuses[drop] += 1
        return Position(self.hand ^ 1 << card, self.unseen, tuple(tops), tuple(bonuses))

    def alike_draws(self, roughly: bool) -> Iterable[list[int]]:
        """The unseen cards, in groups for which one draw can stand.

        The 8s are one group, and each other card is its own. With `roughly`, cards whose rank is neither in hand
        nor on a drop are grouped by their suit and by how many of their rank are left.
        """
        in_sight = self.hand
        for top in self.tops:
            in_sight |= SAME_RANK[top]
        groups: defaultdict[object, list[int]] = defaultdict(list)
        for card in members(self.unseen):
            if holds(EIGHTS, card):
                groups["eights"].append(card)
            elif roughly and not SAME_RANK[card] & in_sight:
                groups[SAME_SUIT[card], (SAME_RANK[card] & self.unseen).bit_count()].append(card)
            else:
                groups[card].append(card)
        return groups.values()

    def drawing(self, card: int) -> "Position":
        return Position(self.hand | 1 << card, self.unseen ^ 1 << card, self.tops, self.bonuses)

    def exchanging(self) -> "Position":
        """With the hand given up, and the next not yet drawn."""
        return Position(0, self.unseen | self.hand, self.tops, self.bonuses)


def visible(state: State) -> Position:
    """A player who counts knows which cards are in the stock: those not yet held or played."""
    tops = tuple(AS_TOP[_INDEX[drop.top]] if drop.top else OPEN for drop in state.drops)
    bonuses = tuple(drop.bonus // state.scoring.match_step for drop in state.drops)
    return Position(as_set(state.held), as_set(state.stock), tops, bonuses)


def as_play(move: Move) -> Play:
    return _INDEX[move.card], move.to.number


def as_move(play: Play) -> Move:
    card, drop = play
    return Move(DECK[card], DROPS[drop])
