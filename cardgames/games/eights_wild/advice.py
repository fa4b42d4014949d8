"""The practice hint. It knows which cards are still to come, as a player who counts does, but not when."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from cardgames.core.cards import DECK, Card
from cardgames.core.moves import Move
from cardgames.games.eights_wild.rules import RULES, fits, is_rank_match, only_eights_fit
from cardgames.games.eights_wild.scoring import WILD_RANK
from cardgames.games.eights_wild.state import State

# The weights of a move, fitted to simulated rounds.
_HELD_MATCHES = 0.5  # the matches to expect of a rank, for each card of it in hand
_UNSEEN_MATCHES = 0.2  # and for each still to come
_KEPT_SHARE = 0.85  # of those, for a card that waits in hand and not on a drop
_LEAD_POINTS = 150  # for each card to come: a match on the best drop raises all its later ones
_COVER_POINTS = 40  # for each card to come that would have a drop to go on

_Drops = tuple[tuple[Card | None, int], ...]  # each one's top card and bonus


class Purpose(Enum):
    """What is true of a hinted move. The first that holds is given."""

    CLEARS = auto()  # it clears the round
    ONLY_EIGHT_FITS = auto()  # it plays an 8, and no other card in hand fits
    MATCHES = auto()  # it is a rank match, so it pays the drop's bonus
    SETS_UP_MATCH = auto()  # another card in hand has its rank, and can match it next
    KEEPS_BEST_DROP = auto()  # it leaves alone the one drop with the highest bonus, whose top can be matched
    LAST_OF_RANK = auto()  # the other three of its rank are played, so holding it waits for nothing
    KEEPS_EIGHTS = auto()  # it is not an 8, and there is an 8 in hand to keep for the clear
    FITS = auto()  # it is legal, and nothing above holds


class Hint(NamedTuple):
    move: Move
    purpose: Purpose


def hint(state: State) -> Hint | None:
    """A good move and a reason for it, or None once the round is over."""
    moves = RULES.legal_moves(state)
    if not moves:
        return None
    unseen = set(DECK).difference(state.held, *(drop.cards for drop in state.drops))
    if unseen:
        keeping_eights = [move for move in moves if move.card.rank != WILD_RANK]
        move = max(keeping_eights or moves, key=lambda move: _worth(state, move, unseen))
    else:
        move = _best_ending(state, moves)
    return Hint(move, _purpose(state, move, unseen))


def _worth(state: State, move: Move, unseen: set[Card]) -> float:
    """A guess in points at what the move gains, now and later."""
    card, drop = move.card, state.drops[move.to.number]
    kept = [held.rank for held in state.held if held != card]
    to_come = [other.rank for other in unseen]

    def matches_for(top: Card | None) -> float:
        if top is None or top.rank == WILD_RANK:
            return 0
        return _HELD_MATCHES * kept.count(top.rank) + _UNSEEN_MATCHES * to_come.count(top.rank)

    bonuses = [other.bonus for other in state.drops]
    best_stake = max(bonuses) + _LEAD_POINTS * len(unseen)
    stake = best_stake if move.to.number == bonuses.index(max(bonuses)) else drop.bonus
    gain = 1 if is_rank_match(card, drop.top) else matches_for(card) - matches_for(drop.top)
    tops = [card if number == move.to.number else other.top for number, other in enumerate(state.drops)]
    cover = sum(any(fits(other, top) for top in tops) for other in unseen)
    return stake * gain - best_stake * _KEPT_SHARE * matches_for(card) + _COVER_POINTS * cover


def _best_ending(state: State, moves: list[Move]) -> Move:
    """With the stock empty nothing is hidden, so every order of the last cards is tried."""

    @cache
    def points(hand: frozenset[Card], drops: _Drops) -> int:
        if all(card.rank == WILD_RANK for card in hand):
            return state.scoring.clear + state.scoring.held_eights_points(len(hand))
        plays = ((card, number) for card in hand for number, (top, _) in enumerate(drops) if fits(card, top))
        return max((points_after(hand, drops, *play) for play in plays), default=0)

    def points_after(hand: frozenset[Card], drops: _Drops, card: Card, number: int) -> int:
        top, bonus = drops[number]
        paid = bonus if is_rank_match(card, top) else 0
        covered = (card, bonus + state.scoring.match_step if paid else bonus)
        after = (*drops[:number], covered, *drops[number + 1 :])
        return state.scoring.card + paid + points(hand - {card}, after)

    hand, drops = frozenset(state.held), tuple((drop.top, drop.bonus) for drop in state.drops)
    return max(moves, key=lambda move: points_after(hand, drops, move.card, move.to.number))


def _purpose(state: State, move: Move, unseen: set[Card]) -> Purpose:
    card, drop = move.card, state.drops[move.to.number]
    kept = [held.rank for held in state.held if held != card]
    to_come = [other.rank for other in unseen]
    matchable = {*kept, *to_come} - {WILD_RANK}
    *_, second, best = sorted(state.drops, key=lambda drop: drop.bonus)

    if not matchable and len(unseen) <= 1:
        return Purpose.CLEARS
    if card.rank == WILD_RANK:
        return Purpose.ONLY_EIGHT_FITS if only_eights_fit(state) else Purpose.FITS
    if is_rank_match(card, drop.top):
        return Purpose.MATCHES
    if card.rank in kept:
        return Purpose.SETS_UP_MATCH
    if best.bonus > second.bonus and drop != best and best.top and best.top.rank in matchable:
        return Purpose.KEEPS_BEST_DROP
    if card.rank not in matchable:
        return Purpose.LAST_OF_RANK
    return Purpose.KEEPS_EIGHTS if WILD_RANK in kept else Purpose.FITS
