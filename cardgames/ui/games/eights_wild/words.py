"""8s Wild's points, hints and tips in words."""

from collections.abc import Iterator

from cardgames.core.game import Query
from cardgames.games.eights_wild.advice import Hint, Purpose
from cardgames.games.eights_wild.state import State
from cardgames.storage import statistics
from cardgames.ui.i18n import number, tr
from cardgames.ui.table.words import card_name


def point_sources() -> dict[str, str]:
    return {
        "cards": tr("Cards"),
        "speed": tr("Speed"),
        "matches": tr("Rank matches"),
        "clear": tr("Clear bonus"),
        "time": tr("Time left"),
        "eights": tr("8s held"),
    }


def standing(query: Query, record_id: str) -> str:
    result = statistics.result_of(query, record_id)
    if result is None or result.score is None:
        return tr("Not counted")
    if not result.ranked:
        before = statistics.best_on_deal(query, result.game_id, result.deal, other_than=result.id).score
        return (
            "★ " + tr("Best on this deal")
            if result.score > (before or 0)
            else tr("A later try sets no record")
        )
    place = statistics.place_of(query, result.game_id, result.score)
    return (
        "★ " + tr("Your best score")
        if place == 1
        else tr("Number {place} among your scores", place=number(place))
    )


def hint_text(hint: Hint) -> str:
    return {
        Purpose.CLEARS: tr("The {card} clears the round."),
        Purpose.ONLY_EIGHT_FITS: tr("Only an 8 fits."),
        Purpose.MATCHES: tr("The {card} is a rank match, and pays that drop’s bonus."),
        Purpose.SETS_UP_MATCH: tr("The {card} sets up a rank match with another card in your hand."),
        Purpose.KEEPS_BEST_DROP: tr("The {card} goes here, and leaves your best drop open for a match."),
        Purpose.LAST_OF_RANK: tr("The {card} is the last of its rank, so it can match nothing to come."),
        Purpose.KEEPS_EIGHTS: tr("The {card} fits, so you can keep your 8s for the end."),
        Purpose.FITS: tr("The {card} fits here."),
    }[hint.purpose].format(card=card_name(hint.move.card))


def tips(state: State) -> Iterator[tuple[str, str]]:
    """Those that apply, by name, the most pressing first. None during a timed round."""
    if state.ending is None:
        if not state.timed:
            yield "practice", tr("Play a card on a drop of the same suit or rank. An 8 goes on anything.")
        return
    if state.tally.eights < state.scoring.held_eights_points(3):
        yield "eights", tr("Each 8 still in hand when you clear pays a growing bonus.")
    yield "matches", tr("Every rank match raises that drop’s bonus, so match on one drop.")
    if state.tally.exchanges:
        yield "exchange", tr("Keep different suits on the drops, and you will need fewer exchanges.")
    yield "keys", tr("Keys are quicker: 1 to 5 for the card, then J, K or L for the drop.")
