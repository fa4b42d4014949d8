"""What the simulated player has to say, in words. Its figures are estimates, and are written as such."""

from collections.abc import Sequence

from cardgames.games.eights_wild.coach.facts import Claim, Fact
from cardgames.games.eights_wild.coach.hints import Hint
from cardgames.games.eights_wild.coach.parts import Part
from cardgames.games.eights_wild.coach.reasons import Placing, Reason, placing
from cardgames.games.eights_wild.coach.review import Decision
from cardgames.games.eights_wild.rules import RULES
from cardgames.games.eights_wild.scoring import WILD_RANK
from cardgames.games.eights_wild.state import State
from cardgames.ui.i18n import number, tr
from cardgames.ui.table.words import short_name, suit_name

_ROUNDED_TO = -2  # hundreds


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
    """One sentence, which names both moves. Mark `reason.marked` while it is shown."""
    better, worse = _placing_text(reason.better), _placing_text(reason.worse)
    if reason.better.card.rank == WILD_RANK != reason.worse.card.rank:
        better = tr("{move}, though it spends an 8,", move=better)
    if reason.fact is None:
        return _without_a_fact(reason.kind).format(better=better, worse=worse)
    fact = _fact_text(reason.fact, worse)
    match reason.kind:
        case Part.EIGHTS:
            return tr("{better} should save more 8s for the clear: {fact}.", better=better, fact=fact)
        case Part.CLEARING:
            return tr("{better} is likelier to clear the round: {fact}.", better=better, fact=fact)
        case Part.BONUSES:
            return tr("{better} should earn more from later matches: {fact}.", better=better, fact=fact)
        case _:
            return tr("{better} earns more at once: {fact}.", better=better, fact=fact)


def _without_a_fact(kind: Part) -> str:
    return {
        Part.EIGHTS: tr("{better} should save more 8s for the clear than {worse}."),
        Part.CLEARING: tr("{better} is likelier to clear the round than {worse}."),
        Part.BONUSES: tr("{better} should earn more from later matches than {worse}."),
    }.get(kind, tr("{better} is better than {worse} in several small ways."))


def _fact_text(fact: Fact, worse: str) -> str:
    clause = {
        Claim.MATCHES: tr("it is a match for {ours}, against {theirs} for {worse}"),
        Claim.CLEARS: tr("you can finish with {in_turn}, but after {worse} you get stuck"),
        Claim.SPARES_EIGHT: tr("{worse} spends an 8 that could pay {theirs}"),
        Claim.LEAVES_WAY_OUT: tr(
            "your {any} can follow it, but after {worse} you hold nothing that fits, 8s aside"
        ),
        Claim.LEAVES_FREE_DROP: tr("it leaves a drop that takes any card, and {worse} leaves none"),
        Claim.KEEPS_SUIT: tr(
            "it leaves {suit} on top ({ours} to play), and after {worse} no drop shows {suit}"
        ),
        Claim.KEEPS_WAY_TO_SUIT: tr(
            "it leaves {first} for {others} to match and bring back {other_suit}, which {worse} shuts out"
        ),
        Claim.LEAVES_RUN: tr(
            "you can follow it with {in_turn}, a longer run from your hand than after {worse}"
        ),
        Claim.KEEPS_SWITCH: tr(
            "it keeps your {first} ready to match {others} and bring back {suit}, and {worse} does not"
        ),
        Claim.SHOWS_LONGER_SUIT: tr(
            "it leaves {suit} on top ({ours} to play), where {worse} leaves {other_suit} ({theirs} to play)"
        ),
        Claim.MORE_FIT: tr("{ours} of the cards left fit after it, and only {theirs} after {worse}"),
        Claim.KEEPS_LINK: tr(
            "it keeps your {first}, which {others} can match to bring back {other_suit}, and {worse} uses it up"
        ),
        Claim.KEEPS_MATCHABLE: tr("it keeps your {first} to match with {others}, and {worse} uses it up"),
        Claim.SETS_UP_MATCHES: tr(
            "you can follow it with {in_turn} for {ours}, against {theirs} after {worse}, "
            "and each match raises the next"
        ),
        Claim.RAISES_BONUS: tr("it raises your best bonus to {ours}, and {worse} leaves it at {theirs}"),
        Claim.AWAITS_MATCH: tr(
            "it leaves {first} on top for {others} to match for {ours}, and {worse} does not"
        ),
    }[fact.claim]
    names = list(map(short_name, fact.cards))
    suits = [suit_name(card.suit) for card in fact.cards] or [""]
    return clause.format(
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
