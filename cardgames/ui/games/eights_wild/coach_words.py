"""What the simulated player has to say, in words. Its figures are estimates, and are written as such."""

from cardgames.core.cards import Card
from cardgames.core.moves import Move
from cardgames.games.eights_wild import results
from cardgames.games.eights_wild.coach import hints
from cardgames.games.eights_wild.coach.reasons import Reason, Why
from cardgames.games.eights_wild.coach.review import Review
from cardgames.games.eights_wild.scoring import WILD_RANK
from cardgames.games.eights_wild.state import State
from cardgames.ui.games.eights_wild.words import signed
from cardgames.ui.i18n import capitalised, number, tr
from cardgames.ui.table.presenter import Presenter
from cardgames.ui.table.words import card_name, rank_name, suit_name

_ROUNDED_TO = -2  # hundreds


def estimate(points: float) -> str:
    return f"≈\u00a0{signed(round(round(points, _ROUNDED_TO)))}"


def roughly(points: int) -> str:
    return number(round(points, _ROUNDED_TO))


def parts_of_the_difference() -> dict[str, tuple[str, str]]:
    """The caption and the explanation of each part of the difference between the player's points and par."""
    return {
        "choice": (
            tr("Your choices"),
            tr("What your moves gave up, beside the best that the simulated player saw."),
        ),
        "luck": (tr("The draw"), tr("How much better or worse the cards fell for you than for par.")),
        "unplayed": (tr("Cards unplayed"), tr("What the rest of the round was still worth.")),
    }


def split_of(review: Review) -> dict[str, str]:
    """The points of each of those parts, rounded so that they still add up."""
    choice, unplayed = round(review.choice, _ROUNDED_TO), round(review.unplayed, _ROUNDED_TO)
    luck = review.points - review.par.points - choice - unplayed
    return {"choice": estimate(choice), "luck": estimate(luck), "unplayed": estimate(unplayed)}


def quality_text(quality: int) -> str:
    return tr("Decisions: {quality} of 100", quality=number(quality))


def medals_note() -> str:
    least = {medal: number(quality) for medal, quality in results.LEAST_QUALITY.items()}
    return tr("On a first try, gold takes {gold}, silver {silver} and bronze {bronze}.", **least)


def hint(state: State, presenter: Presenter[State]) -> tuple[Move, str] | None:
    """The best move and why. It is found here and not in the search process, which is slow to start."""
    if found := hints.hint(state):
        return (
            found.move,
            f"{capitalised(presenter.move_text(found.move))}. {reason_text(found.reason, found.move)}",
        )
    return None


def reason_text(reason: Reason, move: Move) -> str:
    """Why a move is good, as a sentence to follow the move's name."""
    text = {
        Why.ONLY_EIGHT_FITS: tr("Only an 8 fits."),
        Why.ONLY_CARD_FITS: tr("No other card fits, 8s aside."),
        Why.CLEARS: tr("It makes sure of the clear."),
        Why.KEEPS_EIGHT: tr("It keeps your 8 for the clear."),
        Why.MATCHES: tr("It is a rank match, and pays {points}."),
        Why.KEEPS_WAY_OUT: tr("It leaves a place for your {card}, so you need not spend an 8 next."),
        Why.LEAVES_MATCH: tr("It leaves a match for the {rank} in your hand, worth {points}."),
        Why.KEEPS_FREE_DROP: tr("It leaves a drop that takes any card."),
        Why.KEEPS_SUIT_OPEN: tr("It keeps {suit} open, so more of the cards left have a place."),
        Why.AWAITS_MATCH: tr("It leaves the {rank} on top, which a card to come would match for {points}."),
        Why.KEEPS_MATCHABLE: tr("It keeps your {rank}, which has more chances of a match."),
        Why.JUDGEMENT: tr("That is the simulated player’s judgement; no one fact explains it."),
    }[reason.kind]
    if move.card.rank == WILD_RANK and reason.kind not in (Why.ONLY_EIGHT_FITS, Why.JUDGEMENT):
        text += " " + tr("It does spend an 8.")
    suit, rank = reason.suit, reason.rank
    return text.format(
        points=number(reason.points),
        suit="" if suit is None else suit_name(suit),
        rank="" if rank is None else rank_name(rank),
        card="" if suit is None or rank is None else card_name(Card(rank, suit)),
    )
