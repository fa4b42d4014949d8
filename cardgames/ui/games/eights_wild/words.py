"""8s Wild's points, marks and events in words."""

from collections.abc import Iterator

from PySide6.QtCore import QLocale

from cardgames.core.cards import Card
from cardgames.core.rules import Result
from cardgames.games.eights_wild.rules import price_of_an_eight
from cardgames.games.eights_wild.scoring import REGULAR_ROUNDS, WILD_RANK, Ending, Scoring
from cardgames.games.eights_wild.state import State
from cardgames.storage.statistics import GameResult
from cardgames.ui.i18n import SEPARATOR, number, tr
from cardgames.ui.table.words import card_name, short_rank


def plus(points: int) -> str:
    return f"+{number(points)}"


def signed(points: int) -> str:
    return plus(points) if points > 0 else f"−{number(-points)}" if points else number(0)


def points_text(points: int) -> str:
    return tr("{score} points", score=number(points))


def round_name(round_number: int) -> str:
    return tr("Bonus round") if round_number > REGULAR_ROUNDS else tr("Round {number}", number=round_number)


def stock_text(state: State) -> str:
    return tr("{count} in the stock", count=number(len(state.stock)))


def match_caption(top: Card | None) -> str:
    """What earns a drop's bonus. It names the rank where there is one, since a suit earns nothing."""
    if top is None or top.rank == WILD_RANK:
        return tr("Match")
    return tr("Any {rank}", rank=short_rank(top.rank))


def point_sources() -> dict[str, str]:
    return {
        "cards": tr("Cards"),
        "speed": tr("Speed"),
        "matches": tr("Matches"),
        "clear": tr("Clearing"),
        "time": tr("Time left"),
        "eights": tr("8s held"),
    }


# What the marks on the table and the rows of the tally mean.


def ring_note(scoring: Scoring) -> str:
    return tr("Play before the ring runs out, for up to {points} more a card.", points=number(scoring.speed))


def dots_note(scoring: Scoring) -> str:
    return tr(
        "A dot is {seconds} seconds. Each one left when you clear pays {points}.",
        seconds=number(scoring.dot_ms / 1000),
        points=number(scoring.dot),
    )


def bonus_note(scoring: Scoring) -> str:
    return tr(
        "A match is a card of the same rank. It pays the drop’s bonus, and raises it by {step}.",
        step=number(scoring.match_step),
    )


def eights_note(scoring: Scoring) -> str:
    return tr(
        "Hold your 8s until the round is cleared: one pays {one}, and four pay {four}.",
        one=number(scoring.held_eights[0]),
        four=number(sum(scoring.held_eights)),
    )


def card_note(scoring: Scoring) -> str:
    return tr("Each card played scores {points}.", points=number(scoring.card))


def clear_note(scoring: Scoring) -> str:
    return tr(
        "Playing every card that is not an 8 clears the round, and pays {points}.",
        points=number(scoring.clear),
    )


def quality_note() -> str:
    return tr(
        "Quality is 100, less one for each 1,000 points that a round gave away,"
        " by choices and by cards left unplayed."
    )


def tips(state: State) -> Iterator[tuple[str, str]]:
    """The name and the text of each tip that the round just played calls for, to be used in the next."""
    if not (state.ending and state.another_round):
        return
    if state.ending is Ending.CLEARED and not state.held:
        points = number(state.scoring.held_eights[0])
        yield (
            "hold-eights",
            tr(
                "You played all four 8s. Each one that you hold to the end pays {points} or more.",
                points=points,
            ),
        )
    if state.tally.exchanges:
        yield "exchange", tr("Keep different suits on the drops, and you will need fewer exchanges.")
    if state.ending is Ending.TIME_UP and state.tally.cards:
        yield "keys", tr("Keys are quicker: 1 to 5 for the card, then J, K or L for the drop.")


# What happened, and what it cost.


def only_eights_note(state: State) -> str:
    points = number(price_of_an_eight(state))
    return tr("Only an 8 fits. Spending it costs up to {points} at the clear.", points=points)


def misses_note(state: State) -> str:
    """Why the hand rests, or a warning that the next miss will make it."""
    if state.rest_left:
        seconds = QLocale().toString(state.rest_ms / 1000)
        return tr("%Ln miss(es) in a row, so your hand rests for {seconds} s.", state.misses, seconds=seconds)
    if state.misses >= state.scoring.free_misses and not state.ending:
        return tr("One more miss, and your hand must rest.")
    return ""


def exchange_notice(state: State) -> str:
    """The few words that stand over the new hand."""
    if state.timed:
        return tr("Nothing fitted: new hand, −{seconds} s", seconds=state.scoring.exchange_ms // 1000)
    return tr("Nothing fitted: new hand")


def exchange_note(state: State) -> str:
    text = tr("No card fitted, so your hand was exchanged: it went under the stock.")
    cost = tr("That cost {seconds} seconds.", seconds=state.scoring.exchange_ms // 1000)
    return f"{text} {cost}" if state.timed else text


def hand_text(state: State) -> str:
    return tr("Your hand: {cards}", cards=", ".join(map(card_name, state.held)))


def ending_name(state: State) -> str:
    names = {
        Ending.CLEARED: tr("Cleared!"),
        Ending.TIME_UP: tr("Time is up"),
        Ending.STUCK: tr("No card fits"),
    }
    return names[state.ending] if state.ending else ""


def result_text(result: GameResult) -> str:
    if result.result != Result.FINISHED:
        return tr("Abandoned")
    points = points_text(result.score or 0)
    return points + SEPARATOR + tr("Relaxed") if result.pace else points
