"""The features of cardgames/games/eights_wild/player/features.py, for many positions at once.

That file explains the words and the tables. Here a set of cards times a truth value is the set, or else empty.
"""

from math import isqrt, prod

import numpy as np
from self_play import BIT, FITTING, SAME_RANK, SAME_SUIT, Array, Positions, count, union

from cardgames.core.cards import DECK
from cardgames.games.eights_wild.player import position
from cardgames.games.eights_wild.player.features import (
    CLUBS,
    EIGHTS_LOSS,
    EIGHTS_PRIZE,
    ROW_COUNT,
    SHARE_STEPS,
    TABLES,
)
from cardgames.games.eights_wild.player.position import EIGHTS, OPEN

NO_ROW = ROW_COUNT  # stands for the row of a card or a drop that has none
_SUITS = np.array(position.SUITS)[:, None]
_STAGE = np.array([isqrt(2 * stock) for stock in range(len(DECK) + 1)])


def bulk_features(positions: Positions) -> tuple[Array, Array]:
    """Rows and amounts, each with the positions along its last axis."""
    slots, unseen, tops, bonuses = positions
    hand = union(BIT[slots])
    held, coming = hand & ~EIGHTS, unseen & ~EIGHTS
    left = held | coming
    best = bonuses.max(axis=0)
    second = bonuses.sum(axis=0) - best - bonuses.min(axis=0)

    richest, is_open, top_rank, top_suit = bonuses == best, tops == OPEN, SAME_RANK[tops], SAME_SUIT[tops]
    fit_richest, match_richest = union(FITTING[tops] * richest), union(top_rank * richest)
    suit_poorer, match_poorer = union(top_suit * ~richest), union(top_rank * ~richest)
    on_top, on_top_twice = union(top_suit), union(top_suit & np.roll(top_suit, 1, axis=0))
    fit = on_top | match_richest | match_poorer
    standing = np.where(richest, best == second, 1 + _up_to_two(best - bonuses))

    cards = np.sort(slots, axis=0)[:-1]  # one slot is always empty
    card = BIT[cards] & held
    rank, suit = SAME_RANK[cards] & ~card, SAME_SUIT[cards]
    lengths = count(left & _SUITS)
    bridges = left & (match_richest | match_poorer | _whole_ranks(left & on_top))
    access = np.where(on_top & _SUITS, 3 + _any(on_top_twice & _SUITS), _up_to_two(count(bridges & _SUITS)))
    stranded = ((lengths > 0) & (access == 0)).sum(axis=0)

    stock, held_eights = count(unseen), count(hand & EIGHTS)
    eights = held_eights + count(unseen & EIGHTS)
    eights_case = eights * (eights + 1) // 2 + held_eights
    held_fits, open_drops = count(held & fit), is_open.sum(axis=0)
    misfits = count(coming & ~fit)
    misfit_share = -(-SHARE_STEPS * misfits // np.maximum(stock, 1))

    columns = {
        "eights": (eights_case, _STAGE[stock]),
        "hand": (held_eights, held_fits, _up_to_two(open_drops)),
        "risk": (held_eights, held_fits > 0, (misfit_share + 3) // 4),
        "shortest suit": (held_eights, lengths.min(axis=0)),
        "stranded": (eights_case, _up_to_two(stranded), _up_to_two(open_drops)),
        "suit": (access, lengths, _up_to_two(count(held & _SUITS))),
        "drop": (
            standing,
            _up_to_two(count(held & top_rank)),
            count(coming & top_rank),
            _up_to_two(count(held & top_suit)),
            _any(on_top_twice & top_suit),
        ),
        "open drop": (standing,),
        "card by rank": (
            _up_to_two(count(held & rank)),
            count(coming & rank),
            _any(card & fit_richest) + _any(card & match_richest),
            _any(card & match_poorer),
            _any(card & suit_poorer),
            _any(held & rank & fit_richest),
        ),
        "card by suit": (
            _any(card & fit) + _any(card & on_top),
            count(left & suit) // 2,
            _up_to_two(count(held & suit & ~card)),
            _any(left & rank & ~on_top),
        ),
    }
    applies = {"drop": ~is_open, "open drop": is_open, "card by rank": card != 0, "card by suit": card != 0}
    rows, start = [], 0
    for name, sizes in TABLES.items():
        row: Array = np.zeros(1, np.int16)
        for size, column in zip(sizes, columns[name], strict=True):
            row = row * size + column
        rows.append(np.where(applies.get(name, True), start + row, NO_ROW))
        start += prod(sizes)

    pairs = count(left) - count(_whole_ranks(left) & CLUBS)
    exposed = (held_eights > 0) & (held_fits == 0) & (open_drops == 0)
    at_risk, prize = misfit_share * np.take(EIGHTS_LOSS, eights) * exposed, np.take(EIGHTS_PRIZE, eights)
    amounts = (stock, best, second, pairs, best * pairs, misfits, misfit_share, at_risk, prize)
    return np.vstack(rows), np.stack(amounts)


def _whole_ranks(cards: Array) -> Array:
    ranks: Array = ((cards | cards >> 1 | cards >> 2 | cards >> 3) & CLUBS) * 0b1111
    return ranks


def _any(cards: Array) -> Array:
    found: Array = (cards != 0).astype(np.int16)
    return found


def _up_to_two(counts: Array) -> Array:
    capped: Array = np.minimum(counts, 2)
    return capped
