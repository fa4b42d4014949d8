"""Positions as sets of cards, each set one integer. docs/solver.md explains the encoding.

A suit has 15 bits. From the lowest: a spare one, the king's seat, then the king down to the ace. So a card's
parent is `card >> 1`, and the card that can ride on it is `card << 1`. A seat stands for the bare column
under a king, and behaves as the king's parent.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cardgames.core.cards import ACE, DECK, KING, Card, Suit
from cardgames.games.eight_off.state import COLUMN_COUNT, State

_SUIT_WIDTH = 15


def _bit(rank: int, suit: int) -> int:
    return 1 << (_SUIT_WIDTH * (suit + 1) - rank)


BIT = {card: _bit(*card) for card in DECK}
CARD: dict[int, Card] = {bit: card for card, bit in BIT.items()}
CARDS = sum(CARD)
ACES = sum(_bit(ACE, suit) for suit in Suit)
KINGS = sum(_bit(KING, suit) for suit in Suit)
SEATS = KINGS >> 1
SPARES = SEATS >> 1
SUITS = tuple(sum(bit for bit, card in CARD.items() if card.suit == suit) for suit in Suit)


class SearchStart(NamedTuple):
    """Where a search starts. A card is *fixed* until it first moves, and then *loose* until it goes home."""

    # The card under each fixed card, or 0, by its bit_length(): powers of two make slow dictionary keys.
    beneath: list[int]
    columns: list[int]  # the fixed cards of each
    tops: int  # each column's topmost fixed card, or the seat of the loose king that holds it
    loose: int
    wanted: int  # the next card for each foundation
    celled: int  # the loose cards that lie in cells


def search_start(state: State) -> SearchStart:
    beneath = [0] * (len(state.homes) * _SUIT_WIDTH + 1)
    columns = []
    tops = 0
    loose = celled = sum([BIT[card] for card in state.cells if card])
    for cards in state.columns:
        top = column = 0
        for card in cards:
            bit = BIT[card]
            beneath[bit.bit_length()] = top
            column |= bit
            top = bit
        # A run at the end of a column may as well have been built there, which leaves less to search.
        while top and beneath[top.bit_length()] == top >> 1:
            loose |= top
            top >>= 1
        if top & KINGS and not beneath[top.bit_length()]:
            loose |= top
            top >>= 1
        tops |= top
        columns.append(column & ~loose)
    wanted = ACES
    if any(state.homes):
        wanted = sum(_bit(rank + 1, suit) for suit, rank in enumerate(state.homes))
    return SearchStart(beneath, columns, tops, loose, wanted, celled)


def each(cards: int) -> Iterator[int]:
    """The members of a set; within a suit, from the king down."""
    while cards:
        card = cards & -cards
        cards ^= card
        yield card


def not_home(wanted: int) -> int:
    return ((wanted << 1) - SPARES) & CARDS


def in_cells(tops: int, loose: int) -> int:
    """The loose cards that have no parent to ride on.

    Adding the bit after a top carries through the run of loose cards that can ride on it, and clears them.
    """
    return loose & (loose + (tops << 1))


def send_home(beneath: list[int], tops: int, loose: int, wanted: int) -> tuple[int, int, int]:
    """Make every foundation move. Nothing rides on a wanted card, and a seat follows its king."""
    while True:
        while ready := wanted & loose:
            loose ^= ready
            wanted ^= ready | ready >> 1
        ready = wanted & tops
        if not ready:
            return tops, loose, wanted
        card = ready & -ready
        wanted ^= card | card >> 1
        tops ^= card | beneath[card.bit_length()]


def settle(beneath: list[int], tops: int, loose: int, wanted: int) -> tuple[int, int, int]:
    """Make every foundation move, then let kings from the cells take the empty columns."""
    if wanted & (tops | loose):
        tops, loose, wanted = send_home(beneath, tops, loose, wanted)
    while tops.bit_count() < COLUMN_COUNT and (waiting := loose & KINGS & ~(tops << 1)):
        tops |= (waiting & -waiting) >> 1
    return tops, loose, wanted
