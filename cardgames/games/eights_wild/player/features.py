"""A position as the evaluator sees it: just after a play, before the draw.

Suits, ranks and drops are described by their part in the position and never by name, so what is learnt of one
holds for all. packaging/tools/bulk_features.py does the same for training, which checks that the two agree.
"""

from itertools import accumulate
from math import isqrt, prod

from cardgames.core.cards import DECK, Suit
from cardgames.games.eights_wild.player.position import (
    EIGHTS,
    FITTING,
    OPEN,
    SAME_RANK,
    SAME_SUIT,
    SUITS,
    Position,
    members,
)

# Each table has one row of weights for every combination of its columns, which take so many values.
TABLES = {
    "eights": (15, 11),  # 8s unplayed and held; the stock's size
    "hand": (5, 5, 3),  # 8s held; other cards held that fit; open drops
    "risk": (5, 2, 9),  # 8s held; whether another card held fits; the share of the stock that does not
    "shortest suit": (5, 13),  # 8s held; its unplayed cards
    "stranded": (15, 3, 3),  # 8s unplayed and held; suits with cards left, and no top or bridge; open drops
    "suit": (5, 13, 3),  # bridges to it, or else tops of it; unplayed; held
    "drop": (4, 3, 4, 3, 2),  # its standing; of its rank, held and unseen; of its suit, held and another top
    "open drop": (4,),  # its standing
    # Of its rank, others held and unseen; how it fits a richest drop; whether it fits a poorer one by rank, and
    # by suit; whether another of its rank in hand fits a richest drop.
    "card by rank": (3, 4, 3, 2, 2, 2),
    # How it fits; of its suit, unplayed and others held; whether its rank is left in a suit that is not on top.
    "card by suit": (3, 7, 3, 2),
}
*_STARTS, ROW_COUNT = accumulate(map(prod, TABLES.values()), initial=0)
_EIGHTS, _HAND, _RISK, _SHORTEST, _STRANDED, _SUIT, _DROP, _OPEN_DROP, _BY_RANK, _BY_SUIT = _STARTS

SHARE_STEPS = 32
# By the number of unplayed 8s, in ten thousands: what they would pay, and what spending one would lose.
EIGHTS_PRIZE, EIGHTS_LOSS = (0, 1, 3, 6, 11), (0, 1, 2, 3, 5)
CLUBS = sum(1 << index for index, card in enumerate(DECK) if card.suit == Suit.CLUBS)
_UP_TO_TWO = (0, 1, *[2] * len(DECK))  # a look-up is several times as quick as min()


def features(position: Position) -> tuple[list[int], tuple[int, ...]]:
    """The rows that apply, and the amounts that have a row each, to be multiplied."""
    hand, unseen, tops, bonuses = position
    held, coming = hand & ~EIGHTS, unseen & ~EIGHTS
    left = held | coming
    drops = list(zip(tops, bonuses, strict=True))
    _, second, best = sorted(bonuses)

    # The cards that the tops take.
    fit_richest = match_richest = match_poorer = suit_poorer = on_top = on_top_twice = 0
    for top, bonus in drops:
        on_top_twice |= on_top & SAME_SUIT[top]
        on_top |= SAME_SUIT[top]
        if bonus == best:
            fit_richest |= FITTING[top]
            match_richest |= SAME_RANK[top]
        else:
            suit_poorer |= SAME_SUIT[top]
            match_poorer |= SAME_RANK[top]
    fit = on_top | match_richest | match_poorer  # open drops aside
    off_top = left & ~on_top

    rows = []
    for top, bonus in drops:
        standing = best == second if bonus == best else 1 + _UP_TO_TWO[best - bonus]
        if top == OPEN:
            rows.append(_OPEN_DROP + standing)
            continue
        rank, suit = SAME_RANK[top], SAME_SUIT[top]
        row = (standing * 3 + _UP_TO_TWO[(held & rank).bit_count()]) * 4 + (coming & rank).bit_count()
        row = (row * 3 + _UP_TO_TWO[(held & suit).bit_count()]) * 2 + (on_top_twice >> top & 1)
        rows.append(_DROP + row)

    for index in members(held):
        card = 1 << index
        others, rank, suit = held ^ card, SAME_RANK[index] ^ card, SAME_SUIT[index]
        row = _UP_TO_TWO[(others & rank).bit_count()] * 4 + (coming & rank).bit_count()
        row = row * 3 + (2 if card & match_richest else 1 if card & fit_richest else 0)
        row = row * 8 + (4 if card & match_poorer else 0) + (2 if card & suit_poorer else 0)
        rows.append(_BY_RANK + row + (1 if others & rank & fit_richest else 0))
        row = (2 if card & on_top else 1 if card & fit else 0) * 7 + (left & suit).bit_count() // 2
        row = (row * 3 + _UP_TO_TWO[(others & suit).bit_count()]) * 2 + (1 if rank & off_top else 0)
        rows.append(_BY_SUIT + row)

    lengths = [(left & suit).bit_count() for suit in SUITS]
    # A bridge can bring its suit to the top: its rank is on top, or is still to play in a suit that is.
    bridges = left & (match_richest | match_poorer | _whole_ranks(left & on_top))
    stranded = 0
    for suit, length in zip(SUITS, lengths, strict=True):
        access = 3 + (on_top_twice & suit != 0) if on_top & suit else _UP_TO_TWO[(bridges & suit).bit_count()]
        stranded += length and not access
        rows.append(_SUIT + (access * 13 + length) * 3 + _UP_TO_TWO[(held & suit).bit_count()])

    stock, held_eights = unseen.bit_count(), (hand & EIGHTS).bit_count()
    eights = held_eights + (unseen & EIGHTS).bit_count()
    held_fits, open_drops = (held & fit).bit_count(), tops.count(OPEN)
    misfits = (coming & ~fit).bit_count()
    misfit_share = -(-SHARE_STEPS * misfits // (stock or 1))
    eights_case = eights * (eights + 1) // 2 + held_eights
    rows += (
        _EIGHTS + eights_case * 11 + isqrt(2 * stock),
        _STRANDED + (eights_case * 3 + _UP_TO_TWO[stranded]) * 3 + _UP_TO_TWO[open_drops],
        _HAND + (held_eights * 5 + held_fits) * 3 + _UP_TO_TWO[open_drops],
        _RISK + (held_eights * 2 + (held_fits > 0)) * 9 + (misfit_share + 3) // 4,
        _SHORTEST + held_eights * 13 + min(lengths),
    )

    pairs = left.bit_count() - (_whole_ranks(left) & CLUBS).bit_count()
    at_risk = misfit_share * EIGHTS_LOSS[eights] if held_eights and not (held_fits or open_drops) else 0
    return rows, (
        stock,
        best,
        second,
        pairs,
        best * pairs,
        misfits,
        misfit_share,
        at_risk,
        EIGHTS_PRIZE[eights],
    )


def _whole_ranks(cards: int) -> int:
    """A rank's four cards are neighbours: gather them on the club, and spread that over all four."""
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & CLUBS) * 0b1111
