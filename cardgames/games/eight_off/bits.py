"""Positions as sets of cards, each set one integer. docs/solver.md explains the encoding.

A suit has 15 bits. From the lowest: a spare one, the king's seat, then the king down to the ace. So a card's
parent is `card >> 1`, and the card that can ride on it is `card << 1`. A seat stands for the bare column
under a king, and behaves as the king's parent.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cardgames.core.cards import ACE, DECK, KING, Card, Suit
from cardgames.games.eight_off.state import State

SUIT_WIDTH = 15


def _bit(rank: int, suit: Suit) -> int:
    return 1 << (SUIT_WIDTH * (suit + 1) - rank)


BIT = {card: _bit(*card) for card in DECK}
CARD: dict[int, Card] = {bit: card for card, bit in BIT.items()}
ACES = sum(_bit(ACE, suit) for suit in Suit)
KINGS = sum(_bit(KING, suit) for suit in Suit)
SEATS = KINGS >> 1


class Layout(NamedTuple):
    """Where a search starts. A card is *fixed* until it first moves, and then *loose* until it goes home."""

    beneath: dict[int, int]  # the card under each fixed card, or 0
    tops: int  # each column's topmost fixed card, or the seat of the loose king that holds it
    loose: int
    wanted: int  # the next card for each foundation
    celled: int  # the loose cards that lie in cells


def layout_of(state: State) -> Layout:
    beneath = dict.fromkeys(each(SEATS), 0)
    tops = 0
    loose = celled = sum(BIT[card] for card in state.cells if card)
    for column in state.columns:
        top = 0
        for card in column:
            bit = BIT[card]
            beneath[bit] = top
            top = bit
        # A run at the end of a column may as well have been built there, which leaves less to search.
        while top and beneath[top] == top >> 1:
            loose |= top
            top >>= 1
        if top & KINGS and not beneath[top]:
            loose |= top
            top >>= 1
        tops |= top
    wanted = sum(_bit(state.homes[suit] + 1, suit) for suit in Suit)
    return Layout(beneath, tops, loose, wanted, celled)


def each(cards: int) -> Iterator[int]:
    while cards:
        card = cards & -cards
        cards ^= card
        yield card


def send_home(beneath: dict[int, int], tops: int, loose: int, wanted: int) -> tuple[int, int, int]:
    """Make every foundation move. Nothing rides on a wanted card, and a seat follows its king."""
    while ready := wanted & (tops | loose):
        wanted ^= ready | ready >> 1
        fixed = ready & tops
        loose ^= ready ^ fixed
        while fixed:
            card = fixed & -fixed
            fixed ^= card
            tops ^= card | beneath[card]
    return tops, loose, wanted
