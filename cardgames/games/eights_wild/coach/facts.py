"""Facts that a player can check on the table, and that speak for one play against another.

No network has a say here. The tests check every fact against the rules.
"""

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from cardgames.core.cards import DECK, Card, Suit
from cardgames.games.eights_wild.coach.parts import Part
from cardgames.games.eights_wild.player.position import (
    EIGHTS,
    OPEN,
    SAME_RANK,
    SAME_SUIT,
    SUITS,
    Play,
    Position,
    holds,
    members,
)
from cardgames.games.eights_wild.scoring import Scoring

_FEW_LINKS = 3


class Claim(Enum):
    """What is true of the better play, and not of the worse. "Ours" and "theirs" are a fact's two figures.

    "After" a play is before the draw. The cards "left" are those in the hand and the stock, 8s aside.
    """

    # It matches its card, for ours. The worse play is paid theirs, which is less.
    MATCHES = auto()

    # The stock is empty, and after it the cards, in that order, clear the round. After the worse play none do.
    CLEARS = auto()
    # The worse play spends its card, an 8 that could pay theirs at the clear. The better play is not an 8.
    SPARES_EIGHT = auto()
    # After it the cards, which are in hand, fit. After the worse play nothing in hand does, 8s aside.
    LEAVES_WAY_OUT = auto()
    # After it a drop takes any card, being empty or topped by an 8. After the worse play none does.
    LEAVES_FREE_DROP = auto()
    # After it the card is a top, of a suit with ours cards left. After the worse play no top is of that suit,
    # and fewer of the cards left fit.
    KEEPS_SUIT = auto()
    # After it the second card, which is left, would match the first, a top, and so bring its suit up. After the
    # worse play no card of that suit fits.
    KEEPS_WAY_TO_SUIT = auto()
    # After it the cards, which are in hand, can be played in that order. After the worse play only theirs can.
    LEAVES_RUN = auto()
    # After it the first card is in hand and matches the second, a top, so it can bring up its suit, which no top
    # shows. After the worse play no card in hand can bring up a suit so.
    KEEPS_SWITCH = auto()
    # The drops show the same suits after either play but for one: after it the first card's, with ours cards left,
    # and after the worse play the second card's, with only theirs.
    SHOWS_LONGER_SUIT = auto()
    # After it ours of the cards left fit, and after the worse play only theirs. Ours is over a fifth more.
    MORE_FIT = auto()
    # It keeps in hand the first card, which the worse play uses. The second is left, of that rank and of a suit
    # that no top shows after either play, so that a match of the two would bring the suit up. Such links
    # to that suit are few, and the worse play leaves fewer.
    KEEPS_LINK = auto()

    # After it the cards, which are in hand, can be played in that order for ours in bonuses. After the worse play
    # the hand makes only theirs, and that is less even with what each play is paid itself.
    SETS_UP_MATCHES = auto()
    # It matches its card, and so raises a bonus to ours. After the worse play the highest is theirs.
    RAISES_BONUS = auto()
    # After it the first card tops a drop whose bonus is ours, and the others are left to match it. After the worse
    # play fewer cards would match a top for as much.
    AWAITS_MATCH = auto()
    # It keeps in hand the first card, which the worse play uses without a match. The others are all that are
    # left of that rank, and they outnumber those of the rank that it plays.
    KEEPS_MATCHABLE = auto()


class Fact(NamedTuple):
    """A claim, with whichever details its entry in `Claim` mentions."""

    claim: Claim
    cards: tuple[Card, ...] = ()
    ours: int = 0
    theirs: int = 0


class _Line(NamedTuple):
    """Plays from the hand alone, with no 8 among them."""

    cards: tuple[int, ...] = ()
    steps: int = 0  # of bonus


class _Option:
    """A play, and the things about the position after it that the facts compare."""

    def __init__(self, position: Position, play: Play, scoring: Scoring) -> None:
        self.scoring, self.card = scoring, play[0]
        self.is_eight = holds(EIGHTS, self.card)
        self.paid = position.pays(play) * scoring.match_step
        self.after = position.after(play)
        self.bonuses = [bonus * scoring.match_step for bonus in self.after.bonuses]
        self.fitting = self.after.unplayed & self.after.fitting
        self.tops = [DECK[top] for top in self.after.tops if top != OPEN]
        self.suits_shown = Counter(top.suit for top in self.tops)
        self.lines = _lines(self.after)

    def links_to(self, suit: Suit) -> int:
        """How many cards of other suits are left that a card of this suit could match, to bring it up."""
        left = self.after.unplayed
        return sum(
            (SAME_RANK[card] & left & ~SUITS[suit]).bit_count() for card in members(left & SUITS[suit])
        )

    def top_of(self, suit: Suit) -> Card:
        return next(top for top in self.tops if top.suit == suit)

    def matching(self, points: int) -> int:
        """The cards left that would match a top for at least so much."""
        cards = 0
        for top, bonus in zip(self.after.tops, self.bonuses, strict=True):
            if bonus >= points:
                cards |= SAME_RANK[top]
        return cards & self.after.unplayed


def fact_for(part: Part, position: Position, better: Play, worse: Play, scoring: Scoring) -> Fact | None:
    """The most telling fact that bears on this part of the gap between two plays, if any holds."""
    ours, theirs = _Option(position, better, scoring), _Option(position, worse, scoring)
    return next(filter(None, (check(ours, theirs) for check in _CHECKS[part])), None)


def _lines(position: Position) -> list[_Line]:
    lines = [_Line()]
    for play in position.choices():
        if not holds(EIGHTS, play[0]):
            paid = position.pays(play)
            lines += [_Line((play[0], *cards), paid + steps) for cards, steps in _lines(position.after(play))]
    return lines


def _named(*cards: int) -> tuple[Card, ...]:
    return tuple(DECK[card] for card in cards)


def _matches(ours: _Option, theirs: _Option) -> Fact | None:
    return Fact(Claim.MATCHES, _named(ours.card), ours.paid, theirs.paid) if ours.paid > theirs.paid else None


# What keeps cards fitting, so that no 8 need be spent and the round is cleared.


def _clears(ours: _Option, theirs: _Option) -> Fact | None:
    if ours.after.unseen or _way_to_clear(theirs.after) is not None:
        return None
    cards = _way_to_clear(ours.after)
    return Fact(Claim.CLEARS, _named(*cards)) if cards else None


def _way_to_clear(position: Position) -> tuple[int, ...] | None:
    """The cards in an order that clears the round, for a position with no stock."""
    if position.cleared:
        return ()
    for play in position.choices():
        if (rest := _way_to_clear(position.after(play))) is not None:
            return (play[0], *rest)
    return None


def _spares_eight(ours: _Option, theirs: _Option) -> Fact | None:
    if theirs.is_eight and not ours.is_eight:
        others = ((theirs.after.hand | theirs.after.unseen) & EIGHTS).bit_count()
        return Fact(Claim.SPARES_EIGHT, _named(theirs.card), theirs=ours.scoring.held_eights[others])
    return None


def _leaves_way_out(ours: _Option, theirs: _Option) -> Fact | None:
    ways_out = ours.fitting & ours.after.hand
    if ways_out and not theirs.fitting & theirs.after.hand:
        return Fact(Claim.LEAVES_WAY_OUT, _named(*members(ways_out)))
    return None


def _leaves_free_drop(ours: _Option, theirs: _Option) -> Fact | None:
    if OPEN in ours.after.tops and OPEN not in theirs.after.tops and ours.after.unplayed:
        return Fact(Claim.LEAVES_FREE_DROP)
    return None


def _keeps_suit(ours: _Option, theirs: _Option) -> Fact | None:
    if ours.fitting.bit_count() <= theirs.fitting.bit_count():
        return None
    for top in ours.tops:
        left = ours.after.unplayed & SUITS[top.suit]
        if top.suit not in theirs.suits_shown and left & theirs.after.unplayed & ~theirs.fitting:
            return Fact(Claim.KEEPS_SUIT, (top,), left.bit_count())
    return None


def _keeps_way_to_suit(ours: _Option, theirs: _Option) -> Fact | None:
    shut = (suit for suit in Suit if theirs.after.unplayed & SUITS[suit] and not theirs.fitting & SUITS[suit])
    for suit in shut:
        for top in ours.after.tops:
            if way_in := ours.after.unplayed & SUITS[suit] & SAME_RANK[top]:
                return Fact(Claim.KEEPS_WAY_TO_SUIT, _named(top, *members(way_in)))
    return None


def _leaves_run(ours: _Option, theirs: _Option) -> Fact | None:
    run, their_run = (max((line.cards for line in each.lines), key=len) for each in (ours, theirs))
    if len(run) > len(their_run) > 0:
        return Fact(Claim.LEAVES_RUN, _named(*run), theirs=len(their_run))
    return None


def _keeps_switch(ours: _Option, theirs: _Option) -> Fact | None:
    switch = _switch(ours.after)
    return Fact(Claim.KEEPS_SWITCH, switch) if switch and not _switch(theirs.after) else None


def _switch(position: Position) -> tuple[Card, ...]:
    """A card in hand and a top that it matches, if no top shows its suit and more of that suit are left."""
    shown = {DECK[top].suit for top in position.tops if top != OPEN}
    for top in position.tops:
        for card in members(position.hand & SAME_RANK[top]):
            if DECK[card].suit not in shown and (position.unplayed & SAME_SUIT[card]).bit_count() > 1:
                return _named(card, top)
    return ()


def _shows_longer_suit(ours: _Option, theirs: _Option) -> Fact | None:
    gained, lost = ours.suits_shown - theirs.suits_shown, theirs.suits_shown - ours.suits_shown
    if not gained.total() == lost.total() == 1:
        return None
    (suit,), (their_suit,) = gained, lost
    count = (ours.after.unplayed & SUITS[suit]).bit_count()
    their_count = (theirs.after.unplayed & SUITS[their_suit]).bit_count()
    if count <= their_count:
        return None
    return Fact(Claim.SHOWS_LONGER_SUIT, (ours.top_of(suit), theirs.top_of(their_suit)), count, their_count)


def _more_fit(ours: _Option, theirs: _Option) -> Fact | None:
    count, their_count = ours.fitting.bit_count(), theirs.fitting.bit_count()
    return Fact(Claim.MORE_FIT, (), count, their_count) if count > their_count * 6 // 5 else None


def _keeps_link(ours: _Option, theirs: _Option) -> Fact | None:
    for card in members(theirs.after.unplayed & SAME_RANK[theirs.card]):
        suit = DECK[card].suit
        if suit in ours.suits_shown + theirs.suits_shown or ours.card == theirs.card:
            continue
        if theirs.links_to(suit) <= _FEW_LINKS and theirs.links_to(suit) < ours.links_to(suit):
            return Fact(Claim.KEEPS_LINK, _named(theirs.card, card))
    return None


# What makes later matches pay.


def _sets_up_matches(ours: _Option, theirs: _Option) -> Fact | None:
    line = max(ours.lines, key=lambda each: (each.steps, -len(each.cards)))
    points = line.steps * ours.scoring.match_step
    their_points = max(each.steps for each in theirs.lines) * ours.scoring.match_step
    if points > their_points and ours.paid + points > theirs.paid + their_points:
        return Fact(Claim.SETS_UP_MATCHES, _named(*line.cards), points, their_points)
    return None


def _raises_bonus(ours: _Option, theirs: _Option) -> Fact | None:
    highest, their_highest = max(ours.bonuses), max(theirs.bonuses)
    if highest > their_highest:
        return Fact(Claim.RAISES_BONUS, _named(ours.card), highest, their_highest)
    return None


def _awaits_richest_match(ours: _Option, theirs: _Option) -> Fact | None:
    return _awaits_match_for(max(ours.bonuses), ours, theirs)


def _awaits_any_match(ours: _Option, theirs: _Option) -> Fact | None:
    facts = (_awaits_match_for(points, ours, theirs) for points in sorted(ours.bonuses, reverse=True))
    return next(filter(None, facts), None)


def _awaits_match_for(points: int, ours: _Option, theirs: _Option) -> Fact | None:
    awaited, their_awaited = ours.matching(points), theirs.matching(points)
    if awaited.bit_count() > their_awaited.bit_count() and theirs.paid < points:
        for top, bonus in zip(ours.after.tops, ours.bonuses, strict=True):
            matches = SAME_RANK[top] & awaited
            if bonus == points and matches and not matches & their_awaited:
                return Fact(Claim.AWAITS_MATCH, _named(top, *members(matches)), points)
    return None


def _keeps_matchable(ours: _Option, theirs: _Option) -> Fact | None:
    for_played, for_kept = (each.after.unplayed & SAME_RANK[each.card] for each in (ours, theirs))
    if for_kept.bit_count() > for_played.bit_count() and not theirs.paid:
        return Fact(Claim.KEEPS_MATCHABLE, _named(theirs.card, *members(for_kept)))
    return None


_Check = Callable[[_Option, _Option], Fact | None]
_KEEPS_CARDS_FITTING: tuple[_Check, ...] = (
    _spares_eight,
    _leaves_way_out,
    _leaves_run,
    _keeps_suit,
    _keeps_way_to_suit,
    _leaves_free_drop,
    _more_fit,
    _keeps_switch,
    _keeps_link,
    _shows_longer_suit,
)
# For each part, the checks that bear on it. The first that holds is the one told.
_CHECKS: dict[Part, tuple[_Check, ...]] = {
    Part.POINTS_NOW: (_matches,),
    Part.EIGHTS: _KEEPS_CARDS_FITTING,
    Part.CLEARING: (_clears, *_KEEPS_CARDS_FITTING),
    Part.BONUSES: (
        _sets_up_matches,
        _raises_bonus,
        _awaits_richest_match,
        _keeps_matchable,
        _awaits_any_match,
    ),
    Part.SEVERAL: (),
}
