"""8s Wild's points, marks and events in words."""

from collections.abc import Iterator

from PySide6.QtCore import QLocale

from cardgames.core.game import Query
from cardgames.core.rules import Result
from cardgames.games.eights_wild import results
from cardgames.games.eights_wild.rules import nothing_in_hand_fits
from cardgames.games.eights_wild.scoring import REGULAR_ROUNDS, WILD_RANK, Ending, Scoring
from cardgames.games.eights_wild.state import State
from cardgames.storage import statistics
from cardgames.storage.statistics import GameResult
from cardgames.ui.i18n import SEPARATOR, number, percent, tr


def plus(points: int) -> str:
    return f"+{number(points)}"


def signed(points: int) -> str:
    return plus(points) if points > 0 else f"−{number(-points)}" if points else number(0)


def round_name(round_number: int) -> str:
    return tr("Bonus round") if round_number > REGULAR_ROUNDS else tr("Round {number}", number=round_number)


def cards_left(state: State) -> str:
    return tr("%Ln card(s) left", len(state.stock) + len(state.held))


def point_sources() -> dict[str, str]:
    return {
        "cards": tr("Cards"),
        "speed": tr("Speed"),
        "matches": tr("Rank matches"),
        "clear": tr("Clear bonus"),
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
        "A rank match pays that drop’s bonus, and raises it by {step}.", step=number(scoring.match_step)
    )


def eights_note(scoring: Scoring) -> str:
    return tr(
        "8s still in hand at the clear pay {one} for one, and {four} for four.",
        one=number(scoring.held_eights[0]),
        four=number(sum(scoring.held_eights)),
    )


def goal_note(scoring: Scoring) -> str:
    return tr(
        "{points} in two rounds earns a third. The faint bar is what a clear would add.",
        points=number(scoring.bonus_round_score),
    )


def source_notes(state: State) -> dict[str, str]:
    scoring = state.scoring
    return {
        "cards": tr("Each card played scores {points}.", points=number(scoring.card)),
        "speed": ring_note(scoring),
        "matches": bonus_note(scoring),
        "clear": tr("Playing every card that is not an 8 pays {points}.", points=number(scoring.clear)),
        "time": dots_note(scoring),
        "eights": eights_note(scoring),
    }


def tips(state: State) -> Iterator[tuple[str, str]]:
    """The name and the text of each tip that applies, the most pressing first. A timed round has none."""
    if state.ending is None:
        if not state.timed:
            yield "practice", tr("Play a card on a drop of the same suit or rank. An 8 goes on anything.")
            if state.tally.matches:
                yield "bonus", bonus_note(state.scoring)
            if any(card.rank == WILD_RANK for card in state.held):
                yield "eights", eights_note(state.scoring)
        return
    yield "matches", tr("Every rank match raises that drop’s bonus, so match on one drop.")
    if state.tally.exchanges:
        yield "exchange", tr("Keep different suits on the drops, and you will need fewer exchanges.")
    yield "keys", tr("Keys are quicker: 1 to 5 for the card, then J, K or L for the drop.")


# What happened, and what it cost.


def only_eights_note(state: State) -> str:
    unplayed = sum(card.rank == WILD_RANK for card in (*state.held, *state.stock))
    points = number(state.scoring.held_eights[unplayed - 1])
    return tr("Only an 8 fits. Spending it costs up to {points} at the clear.", points=points)


def misses_note(state: State) -> str:
    """Why the hand rests, or a warning that the next miss will make it."""
    if state.rest_left:
        seconds = QLocale().toString(state.rest_ms / 1000)
        return tr("%Ln miss(es) in a row, so your hand rests for {seconds} s.", state.misses, seconds=seconds)
    if state.misses >= state.scoring.free_misses and not state.ending:
        return tr("One more miss, and your hand must rest.")
    return ""


def exchange_note(state: State) -> str:
    text = tr("No card fitted, so your hand was exchanged.")
    cost = tr("That cost {seconds} seconds.", seconds=state.scoring.exchange_ms // 1000)
    return f"{text} {cost}" if state.timed else text


def ending_name(state: State) -> str:
    names = {
        Ending.CLEARED: tr("Cleared!"),
        Ending.TIME_UP: tr("Time is up"),
        Ending.STUCK: tr("No card fits"),
    }
    return names[state.ending] if state.ending else ""


def ending_note(state: State) -> str:
    if state.ending is Ending.CLEARED:
        return ""
    left = sum(card.rank != WILD_RANK for card in (*state.held, *state.stock))
    if state.ending is Ending.STUCK:
        cause = tr("No drop takes your last %Ln card(s).", left)
    elif nothing_in_hand_fits(state):
        cause = tr("No card fitted, and there was no time for an exchange.")
    else:
        cause = tr("Time ran out with %Ln card(s) to play.", left)
    return cause + " " + tr("No bonus for the clear, time or 8s.")


# Where a score stands.


def outlook(state: State) -> str:
    """Between rounds: how the player stands for the bonus round."""
    if state.round_number == REGULAR_ROUNDS:
        return "★ " + tr("You have earned the bonus round")
    missing = state.scoring.bonus_round_score - state.score
    if missing > 0:
        return tr("{points} more in round 2 earns the bonus round", points=number(missing))
    return tr("The bonus round is already yours")


def standing(query: Query, record_id: str) -> str:
    """After the game: how its score stands among the player's others."""
    result = statistics.result_of(query, record_id)
    if result is None or result.score is None:
        return tr("Not counted")
    if not result.ranked:
        is_best = results.is_best_on_deal(query, result)
        text = "★ " + tr("Best on this deal") if is_best else tr("A later try sets no record")
    elif (place := statistics.place_of(query, result)) == 1:
        text = "★ " + tr("Your best score")
    else:
        text = tr("Number {place} among your scores", place=number(place))
    return text + SEPARATOR + tr("Relaxed") if result.pace else text


def result_text(result: GameResult) -> str:
    if result.result != Result.FINISHED:
        return tr("Abandoned")
    parts = [tr("{score} points", score=number(result.score or 0))]
    if result.par and result.beside_par is not None:
        parts.append(tr("{share} of par", share=percent(result.beside_par / result.par)))
    if result.pace:
        parts.append(tr("Relaxed"))
    return SEPARATOR.join(parts)
