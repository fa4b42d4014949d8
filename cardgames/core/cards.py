"""Playing cards and their two-letter names."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
ACE, JACK, QUEEN, KING = 1, 11, 12, 13


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


class Card(NamedTuple):
    rank: int
    suit: Suit

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit]

    def __repr__(self) -> str:
        return str(self)


# Numbered deals depend on this order.
DECK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in Suit)
_BY_NAME = {str(card): card for card in DECK}


def parse_card(name: str) -> Card:
    try:
        return _BY_NAME[name]
    except KeyError:
        raise ValueError(f"unknown card {name!r}") from None


def parse_cards(names: str) -> tuple[Card, ...]:
    return tuple(parse_card(name) for name in names.split())


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
