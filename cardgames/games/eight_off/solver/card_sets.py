"""Positions as sets of cards, each set one integer. A single card is a set of one.

The searches share these words:

    parent   the next higher card of the suit: the only card that a card can be put on. The reverse is `child`.
    fixed    a card that has not moved since the search began
    loose    a card that has moved, but is not home. It *rides* on its parent, or is *celled*: it lies in a cell.
    top      a column's topmost fixed card
    seat     the bare column under a loose king. It acts as the king's parent, and as that column's top.
    wanted   the next card for each foundation

A suit has 15 bits. From the highest: the ace, the 2 and so on to the king, then the king's seat and a spare
bit. So a card's parent is `card >> 1` and its child is `card << 1`, and one addition finds the cards that can
ride. Say that the 9 is a top, and that the 8, 7, 6 and 4 of its suit are loose:

                            A23456789TJQK
    tops                    0000000010000
    loose                   0001011100000
    loose + child(tops)     0001100000000    the carry clears the 8, 7 and 6, which can ride on the 9
    ... & loose             0001000000000    the 4 is left, and needs a cell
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


def parent(cards: int) -> int:
    return cards >> 1


def child(cards: int) -> int:
    return cards << 1


class SearchStart(NamedTuple):
    """The position that a search starts from, and the order of its fixed cards, which never changes."""

    # The card under each fixed card, or 0. It is indexed by `card.bit_length()`, since powers of two make slow
    # dictionary keys.
    beneath: list[int]
    columns: list[int]  # the fixed cards of each column
    tops: int
    loose: int
    wanted: int
    celled: int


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
        # Cards that lie on their parents at the end of a column count as loose, which leaves less to search.
        while top and beneath[top.bit_length()] == parent(top):
            loose |= top
            top = parent(top)
        if top & KINGS and not beneath[top.bit_length()]:
            loose |= top
            top = parent(top)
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


# The functions below are the searches' innermost work, so they write out `parent` and `child`. The calls were
# measured to add about 3% to a search.


def not_home(wanted: int) -> int:
    """Each wanted card and the higher ones of its suit: the subtraction sets all of those bits."""
    return ((wanted << 1) - SPARES) & CARDS


def in_cells(tops: int, loose: int) -> int:
    """The loose cards that have no parent to ride on. The example at the top of this file shows why."""
    return loose & (loose + (tops << 1))


def send_home(beneath: list[int], tops: int, loose: int, wanted: int) -> tuple[int, int, int]:
    """The tops, loose cards and wanted cards after every foundation move.

    A wanted card is never covered by a rider, since its child is home. After a king its seat is wanted, which
    empties the column.
    """
    while True:
        while ready := wanted & loose:
            loose ^= ready
            wanted ^= ready | ready >> 1  # their parents are wanted instead
        ready = wanted & tops
        if not ready:
            return tops, loose, wanted
        card = ready & -ready  # any one of them
        wanted ^= card | card >> 1
        tops ^= card | beneath[card.bit_length()]


def settle(beneath: list[int], tops: int, loose: int, wanted: int) -> tuple[int, int, int]:
    """Make every foundation move, then let kings from the cells take the empty columns."""
    if wanted & (tops | loose):
        tops, loose, wanted = send_home(beneath, tops, loose, wanted)
    while tops.bit_count() < COLUMN_COUNT and (waiting := loose & KINGS & ~(tops << 1)):
        tops |= (waiting & -waiting) >> 1  # the seat of one king that has none
    return tops, loose, wanted
