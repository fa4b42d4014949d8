"""Why a move is good: a fact that a player can check on the table. The evaluator has no say in it."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from cardgames.core.cards import DECK, Suit
from cardgames.games.eights_wild.player.position import (
    EIGHTS,
    OPEN,
    SAME_RANK,
    SUITS,
    Play,
    Position,
    holds,
    members,
)
from cardgames.games.eights_wild.scoring import Scoring


class Why(Enum):
    """What is true of the move, and not of its rival: in a review the move played, in a hint another legal move.

    "After" is before the draw. "Unplayed" cards are those in hand or stock, 8s aside.
    """

    # Hints only, with no rival: the move plays an 8, and nothing but an 8 fits.
    ONLY_EIGHT_FITS = auto()
    # Hints only, with no rival: its card is not an 8, and no other card in hand fits, 8s aside.
    ONLY_CARD_FITS = auto()
    # The stock is empty, and the move clears the round or leaves a sure way to. After the rival there is none.
    CLEARS = auto()
    # Reviews only: it plays a card that is not an 8, and the rival spends an 8.
    KEEPS_EIGHT = auto()
    # It matches `rank`, which pays `points`. The rival pays less, or nothing.
    MATCHES = auto()
    # It spends no 8. After it an 8 is in hand, and so is another card that fits, of `suit` and `rank`: the next
    # play need not be an 8. After the rival nothing in hand fits but 8s.
    KEEPS_WAY_OUT = auto()
    # After it a card in hand, of `rank`, can match a top for `points`. The rival neither pays as much nor leaves
    # such a match in hand.
    LEAVES_MATCH = auto()
    # After it some drop takes any card, being empty or topped by an 8, and there are unplayed cards. After the
    # rival no drop does.
    KEEPS_FREE_DROP = auto()
    # After it a top is of `suit`. After the rival an unplayed card of that suit has no drop, and more unplayed
    # cards in all have none.
    KEEPS_SUIT_OPEN = auto()
    # After it a drop with the highest bonus, `points`, has a top of `rank`, which a card in the stock would match.
    # The rival pays less, and after it fewer unplayed cards would match a top for as much.
    AWAITS_MATCH = auto()
    # It keeps in hand the card that the rival plays without a match, of `rank`. More of that rank are unplayed
    # than of the rank that it plays, so the card kept has more chances of a match.
    KEEPS_MATCHABLE = auto()
    # Nothing above holds: the simulated player just expects more of it.
    JUDGEMENT = auto()


class Reason(NamedTuple):
    """A kind of reason, with whichever details its entry in `Why` mentions."""

    kind: Why
    suit: Suit | None = None
    rank: int | None = None
    points: int = 0


class _Option:
    """A play, and the facts about the position after it that the reasons compare."""

    def __init__(self, position: Position, play: Play, scoring: Scoring) -> None:
        self.card = play[0]
        self.is_eight = holds(EIGHTS, self.card)
        self.paid = position.pays(play) * scoring.match_step
        self.after = position.after(play)
        self.bonuses = [bonus * scoring.match_step for bonus in self.after.bonuses]
        self.ways_out = self.after.hand & self.after.fitting & ~EIGHTS
        self.misfits = self.after.unplayed & ~self.after.fitting

    def matching(self, points: int) -> int:
        """The unplayed cards that would match a top for at least so much."""
        cards = 0
        for top, bonus in zip(self.after.tops, self.bonuses, strict=True):
            if bonus >= points:
                cards |= SAME_RANK[top]
        return cards & self.after.unplayed


def reason_for(position: Position, play: Play, scoring: Scoring) -> Reason:
    """The reason for a hint. Plays of an 8 are not its rivals, since "it keeps an 8" would nearly always be true."""
    others = position.hand & position.fitting & ~EIGHTS
    if not others:
        return Reason(Why.ONLY_EIGHT_FITS)
    rivals = [(card, drop) for card, drop in position.choices() if holds(others, card)]
    reason = _first_reason(position, play, rivals, scoring)
    return Reason(Why.ONLY_CARD_FITS) if reason.kind is Why.JUDGEMENT and others == 1 << play[0] else reason


def reason_against(position: Position, played: Play, better: Play, scoring: Scoring) -> Reason:
    """For a review: what the better play has that the one played lacks."""
    return _first_reason(position, better, [played], scoring)


def _first_reason(position: Position, play: Play, rivals: Sequence[Play], scoring: Scoring) -> Reason:
    ours, *others = (_Option(position, each, scoring) for each in (play, *rivals))
    reasons = (merit(ours, rival) for merit in _MERITS for rival in others)
    return next(filter(None, reasons), Reason(Why.JUDGEMENT))


def _clears(ours: _Option, rival: _Option) -> Reason | None:
    if not ours.after.unseen and _can_clear(ours.after) and not _can_clear(rival.after):
        return Reason(Why.CLEARS)
    return None


def _can_clear(position: Position) -> bool:
    return position.cleared or any(_can_clear(position.after(play)) for play in position.choices())


def _keeps_eight(ours: _Option, rival: _Option) -> Reason | None:
    return Reason(Why.KEEPS_EIGHT) if rival.is_eight and not ours.is_eight else None


def _matches(ours: _Option, rival: _Option) -> Reason | None:
    if ours.paid > rival.paid:
        return Reason(Why.MATCHES, rank=DECK[ours.card].rank, points=ours.paid)
    return None


def _keeps_way_out(ours: _Option, rival: _Option) -> Reason | None:
    if ours.after.hand & EIGHTS and ours.ways_out and not (rival.ways_out or ours.is_eight):
        card = DECK[next(members(ours.ways_out))]
        return Reason(Why.KEEPS_WAY_OUT, card.suit, card.rank)
    return None


def _leaves_match(ours: _Option, rival: _Option) -> Reason | None:
    for points in sorted(ours.bonuses, reverse=True):
        held = ours.matching(points) & ours.after.hand
        if held and rival.paid < points and not rival.matching(points) & rival.after.hand:
            return Reason(Why.LEAVES_MATCH, rank=DECK[next(members(held))].rank, points=points)
    return None


def _keeps_free_drop(ours: _Option, rival: _Option) -> Reason | None:
    if OPEN in ours.after.tops and OPEN not in rival.after.tops and ours.after.unplayed:
        return Reason(Why.KEEPS_FREE_DROP)
    return None


def _keeps_suit_open(ours: _Option, rival: _Option) -> Reason | None:
    if ours.misfits.bit_count() < rival.misfits.bit_count():
        for suit in (DECK[top].suit for top in ours.after.tops if top != OPEN):
            if rival.misfits & ours.after.unplayed & SUITS[suit]:
                return Reason(Why.KEEPS_SUIT_OPEN, suit)
    return None


def _awaits_match(ours: _Option, rival: _Option) -> Reason | None:
    points = max(ours.bonuses)
    awaited, rivals = ours.matching(points), rival.matching(points)
    coming = awaited & ~rivals & ours.after.unseen
    if coming and rival.paid < points and awaited.bit_count() > rivals.bit_count():
        return Reason(Why.AWAITS_MATCH, rank=DECK[next(members(coming))].rank, points=points)
    return None


def _keeps_matchable(ours: _Option, rival: _Option) -> Reason | None:
    played, kept = ((each.after.unplayed & SAME_RANK[each.card]).bit_count() for each in (ours, rival))
    if kept > played and not (rival.paid or ours.is_eight):
        return Reason(Why.KEEPS_MATCHABLE, rank=DECK[rival.card].rank)
    return None


# Each gives its reason if that holds for our play against the rival. The first that holds is the one shown.
_MERITS: tuple[Callable[[_Option, _Option], Reason | None], ...] = (
    _clears,
    _keeps_eight,
    _matches,
    _keeps_way_out,
    _leaves_match,
    _keeps_free_drop,
    _keeps_suit_open,
    _awaits_match,
    _keeps_matchable,
)
