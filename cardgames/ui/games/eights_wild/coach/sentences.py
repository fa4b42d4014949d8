"""The five habits in words. Each sentence speaks only of cards on the table, and gives one figure at most."""

from cardgames.core.cards import Suit
from cardgames.games.eights_wild.coach.habits import Habit, Lapse, Look, Placing
from cardgames.games.eights_wild.scoring import SCORING
from cardgames.ui.base.coach_words import Point
from cardgames.ui.i18n import number, tr
from cardgames.ui.table.words import short_name, suit_name


def habits() -> dict[Habit, Point]:
    """Each one's name, and how to keep it. They are in the order in which Help teaches them."""
    return {
        Habit.KEEP_EIGHTS: Point(
            tr("Keep your 8s"),
            tr(
                "Play an 8 only when nothing else fits. The ones that you still hold at the clear pay most of all."
            ),
        ),
        Habit.RICHEST_MATCH: Point(
            tr("Take the richest match"),
            tr(
                "Look first for a card of the same rank as a drop. If you have two, take the one that pays more."
            ),
        ),
        Habit.SET_UP: Point(
            tr("Set up the next match"),
            tr(
                "With a pair, play one on the drop that pays most, and the other is a match. "
                "Don’t cover a card that you can match."
            ),
        ),
        Habit.WAY_OUT: Point(
            tr("Leave a way out"),
            tr(
                "Don’t cover the only drop that your other cards fit, even with a match. That can cost you an 8."
            ),
        ),
        Habit.SUITS: Point(
            tr("Keep suits showing"),
            tr("Keep three different suits on the drops. Save a drop that takes any card until you need it."),
        ),
    }


def placing_text(placing: Placing) -> str:
    if placing.onto is None:
        return tr("{card} on an empty drop", card=short_name(placing.card))
    return tr("{card} on {top}", card=short_name(placing.card), top=short_name(placing.onto))


def lapse_text(lapse: Lapse) -> str:
    """What was wrong with a play, and then what the better one does."""
    habit, played, better = lapse.habit, lapse.played, lapse.better
    if habit is Habit.KEEP_EIGHTS:
        text = (
            tr("You spent an 8, though {move} is a match. A held 8 pays {points} or more at the clear.")
            if better.placing.pays
            else tr("You spent an 8, though {move} fits. A held 8 pays {points} or more at the clear.")
        )
        return text.format(move=placing_text(better.placing), points=number(SCORING.held_eights[0]))
    if better.placing.pays > played.placing.pays:
        text = (
            tr("You missed a richer match: {move} pays {points}.")
            if played.placing.pays
            else tr("You missed a match: {move} pays {points}.")
        )
        return text.format(move=placing_text(better.placing), points=number(better.placing.pays))
    if habit is Habit.WAY_OUT and played.covers_way_out and better.move.to != played.move.to:
        fault = (
            tr("You covered the only drop that your other cards fit, and so put an 8 at risk.")
            if played.eights_kept
            else tr("You covered the only drop that your other cards fit, and so risked getting stuck.")
        )
        if played.placing.pays > better.placing.pays:
            fault += " " + tr("Your match was not worth that.")
    elif habit is Habit.WAY_OUT:
        fault = (
            tr("After your move, only an 8 in your hand fitted.")
            if played.eights_kept
            else tr("After your move, nothing in your hand fitted.")
        )
    elif habit is Habit.SUITS and len(better.suits) < len(Suit):
        lost = min(better.suits - played.suits)
        fault = tr("After your move, no drop showed {suit}.", suit=suit_name(lost))
    elif habit is Habit.SUITS:
        fault = tr("Your move covered a drop that took every suit.")
    else:
        fault = (
            tr("You could have set up a richer match.")
            if played.next_match
            else tr("Your move left no match to follow.")
        )
    return f"{fault} {reason_text(better, habit)}"


def reason_text(look: Look, habit: Habit | None) -> str:
    """What a play does for a habit."""
    move, follows = placing_text(look.placing), look.next_match
    if habit is Habit.SET_UP and follows:
        is_new = follows.onto == look.placing.card
        if is_new and look.placing.is_open:  # The table shows no figure there.
            return tr("{move} sets up a match: {next}.", move=move, next=placing_text(follows))
        text = (
            tr("{move} sets up {next}, for {points}.")
            if is_new
            else tr("{move} still leaves {next}, for {points}.")
        )
        return text.format(move=move, next=placing_text(follows), points=number(follows.pays))
    if habit is Habit.WAY_OUT and look.way_out:
        return tr("{move} leaves a place for {card}.", move=move, card=short_name(look.way_out))
    if habit is Habit.SUITS and len(look.suits) < len(Suit):
        return tr("{move} keeps %Ln suit(s) showing.", len(look.suits), move=move)
    if habit is Habit.SUITS:
        return tr("{move} keeps a drop open for every suit.", move=move)
    if look.placing.pays:
        return tr("{move} is a match, for {points}.", move=move, points=number(look.placing.pays))
    if habit is Habit.KEEP_EIGHTS:
        return tr("{move} fits, and keeps your 8s.", move=move)
    return tr("{move} is as good as any move here.", move=move)
