"""What the simulated player has to say, in words. Its figures are estimates, and are written as such."""

from collections.abc import Sequence

from cardgames.core.cards import Card
from cardgames.games.eights_wild.coach.facts import Claim, Fact
from cardgames.games.eights_wild.coach.hints import Hint
from cardgames.games.eights_wild.coach.parts import Part
from cardgames.games.eights_wild.coach.reasons import Placing, Reason, placing
from cardgames.games.eights_wild.coach.review import Decision
from cardgames.games.eights_wild.rules import RULES
from cardgames.games.eights_wild.state import State
from cardgames.ui.i18n import number, tr
from cardgames.ui.table.words import short_name, suit_name

_ROUNDED_TO = -2  # hundreds
_LITTLE = 500  # points


def roughly(points: int) -> str:
    return number(round(points, _ROUNDED_TO))


def hint_text(found: Hint, state: State) -> str:
    if found.reason:
        return reason_text(found.reason)
    move = _placing_text(placing(state, found.move))
    if len(RULES.legal_moves(state)) == 1:
        return tr("{move} is the only move.", move=move)
    return tr("{move} is as good as any move here.", move=move)


def mistake_text(decision: Decision) -> str:
    return f"{tr('That cost about {points}.', points=roughly(decision.cost))} {reason_text(decision.reason)}"


def kind_names() -> dict[Part, str]:
    """A few words for each kind of mistake."""
    return {
        Part.POINTS_NOW: tr("Missing a match"),
        Part.EIGHTS: tr("Spending or risking an 8"),
        Part.CLEARING: tr("Risking the clear"),
        Part.BONUSES: tr("Spoiling later matches"),
        Part.SEVERAL: tr("Several small losses"),
    }


def reason_text(reason: Reason) -> str:
    """What the better move gains, and then a fact that shows it. Mark `reason.marked` while it is shown."""
    better, worse = _placing_text(reason.better), _placing_text(reason.worse)
    if reason.fact is None:
        sentences = [_without_a_fact(reason.kind).format(better=better, worse=worse)]
    else:
        gain = _gain_pattern(reason, reason.fact).format(better=better, points=roughly(reason.gain))
        sentences = [gain, _fact_text(reason.fact, worse, reason.marked)]
    if reason.spends_eight:
        sentences.append(_price_of_eight(reason))
    return " ".join(sentences)


def _gain_pattern(reason: Reason, fact: Fact) -> str:
    match reason.kind:
        case Part.EIGHTS:
            return tr("{better} helps you keep your 8s, which pay at the end.")
        case Part.CLEARING if fact.claim is Claim.CLEARS:
            return tr("{better} lets you clear the round.")
        case Part.CLEARING:
            return tr("{better} is likelier to clear the round.")
        case Part.BONUSES if reason.spends_eight:
            return tr("{better} should earn about {points} more from later matches.")
        case Part.BONUSES:
            return tr("{better} should earn more from later matches.")
        case _:
            return tr("{better} earns more at once.")


def _price_of_eight(reason: Reason) -> str:
    if reason.kind is Part.EIGHTS:
        return tr("One 8 is spent to save others.")
    if reason.cheap_eight is None:
        return tr("That is worth an 8.")
    if reason.cheap_eight < _LITTLE:
        return tr("The 8 might not last anyway, so it costs little.")
    return tr("The 8 might not last anyway, so it costs about {points}.", points=roughly(reason.cheap_eight))


def _without_a_fact(kind: Part) -> str:
    return {
        Part.EIGHTS: tr("{better} helps you keep your 8s more than {worse} does. They pay at the end."),
        Part.CLEARING: tr("{better} is likelier to clear the round than {worse}."),
        Part.BONUSES: tr("{better} should earn more from later matches than {worse}."),
    }.get(kind, tr("{better} is better than {worse} in several small ways."))


def _fact_text(fact: Fact, worse: str, in_sight: Sequence[Card]) -> str:
    pattern = {
        Claim.MATCHES: tr("It is a match for {ours}, against {theirs} for {worse}."),
        Claim.CLEARS: tr("Finish with {in_turn}. After {worse} you get stuck."),
        Claim.SPARES_EIGHT: tr("{worse} spends an 8 that could pay {theirs}."),
        Claim.LEAVES_WAY_OUT: tr(
            "It leaves a drop for your {any}. After {worse}, nothing you hold fits, except an 8."
        ),
        Claim.LEAVES_FREE_DROP: tr("It leaves a drop that takes any card, and {worse} leaves none."),
        Claim.KEEPS_SUIT: tr(
            "It leaves {suit} on top, with {ours} to play. After {worse} no drop shows {suit}."
        ),
        Claim.KEEPS_WAY_TO_SUIT: tr(
            "It leaves {first} for {others} to match, which brings back {other_suit}. {worse} shuts them out."
        ),
        Claim.LEAVES_RUN: tr("Next you can play {in_turn}, a longer run than after {worse}."),
        Claim.KEEPS_SWITCH: tr(
            "Your {first} can then match {others} and bring back {suit}, but not after {worse}."
        ),
        Claim.SHOWS_LONGER_SUIT: tr(
            "It leaves {suit} on top, with {ours} to play. {worse} leaves {other_suit}, with only {theirs}."
        ),
        Claim.MORE_FIT: tr("Of the cards left, {ours} then fit, and only {theirs} after {worse}."),
        Claim.KEEPS_LINK: (
            tr("No drop will show {other_suit}. Hold {first} to play just before {others}, which matches it.")
            if set(fact.cards) <= set(in_sight)
            else tr("No drop will show {other_suit}. Hold {first} until you draw {others}, which matches it.")
        ),
        Claim.KEEPS_MATCHABLE: tr("It keeps {first} in your hand, for a match with {others}."),
        Claim.SETS_UP_MATCHES: tr("Next, {in_turn} earns {ours}, against {theirs} after {worse}."),
        Claim.RAISES_BONUS: tr("It raises your best bonus to {ours}, and {worse} leaves it at {theirs}."),
        Claim.AWAITS_MATCH: tr(
            "It leaves {first} on top, where {others} can match it for {ours}. {worse} does not."
        ),
    }[fact.claim]
    names = list(map(short_name, fact.cards))
    suits = [suit_name(card.suit) for card in fact.cards] or [""]
    return pattern.format(
        worse=worse,
        ours=number(fact.ours),
        theirs=number(fact.theirs),
        first="".join(names[:1]),
        others=_listed(names[1:], tr("{cards} or {last}")),
        any=_listed(names, tr("{cards} or {last}")),
        in_turn=_listed(names, tr("{cards} then {last}")),
        suit=suits[0],
        other_suit=suits[-1],
    )


def _listed(names: Sequence[str], ending: str) -> str:
    return ending.format(cards=", ".join(names[:-1]), last=names[-1]) if len(names) > 1 else "".join(names)


def _placing_text(move: Placing) -> str:
    if move.onto is None:
        return tr("{card} on an empty drop", card=short_name(move.card))
    return tr("{card} on {top}", card=short_name(move.card), top=short_name(move.onto))
