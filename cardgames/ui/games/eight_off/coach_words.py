"""What Eight Off's coach says: the aim of a hint, what a move cost and why, and why a game is lost."""

from math import inf

from cardgames.core.cards import KING
from cardgames.games.eight_off.coach.aims import Aim, Gain, Purpose, Use
from cardgames.games.eight_off.coach.causes import Cause, Judgement, Kind
from cardgames.games.eight_off.coach.move_costs import Cost
from cardgames.games.eight_off.coach.why_lost import Diagnosis
from cardgames.ui.i18n import capitalised, number, tr
from cardgames.ui.table.words import card_name, short_name


def aim_text(aim: Aim) -> str:
    """It takes one line of a small table."""
    goal = capitalised(_goal(aim))
    if aim.in_the_way:
        return tr("{aim}: move %Ln card(s) first.", len(aim.in_the_way), aim=goal)
    if aim.purpose is Purpose.FOUNDATION:
        return tr("The {card} goes to its foundation.", card=card_name(aim.card))
    return f"{goal}. {_gain_text(aim.gain)}" if aim.gain else f"{goal}."


def cause_text(judgement: Judgement) -> str:
    """What was wrong with a move, told in the position before it. It names `judgement.cards`."""
    sentences, loss = [], judgement.loss
    if loss and loss.card:
        sentences.append(tr("After this move {card} can never be reached.", card=short_name(loss.card)))
    elif loss and loss.more_cells:
        sentences.append(tr("After this move a win would take %Ln more cell(s).", loss.more_cells))
    if judgement.cause:
        sentences.append(_cause(judgement.cause))
    return " ".join(sentences)


def instead_text(aim: Aim, judgement: Judgement) -> str:
    """What the better line does first and what that gains, to follow a cause.

    Beside a move that loses, the gain is the game itself, so no other is told.
    """
    count = len(aim.in_the_way)
    if judgement.cause and _names(judgement.cause, aim):
        text = tr("Do that instead: move %Ln card(s) first.", count) if count else tr("Do that instead.")
    elif count and judgement.cause and judgement.cause.card == aim.in_the_way[0]:
        # The player moved the right card, so the advice is about where it goes.
        card = short_name(aim.in_the_way[0])
        text = tr("Instead, put {card} in a cell, to {aim}.", card=card, aim=_goal(aim))
    elif count:
        text = tr("Instead, {aim}: move %Ln card(s) first.", count, aim=_goal(aim))
    else:
        text = tr("Instead, {aim}.", aim=_goal(aim))
    if aim.gain is None or judgement.loss:
        return text
    if count and aim.gain.use in (Use.FREES_CELL, Use.EXTENDS):
        return text  # To free one cell is no gain where the cards in the way fill one or more.
    return f"{text} {_gain_text(aim.gain)}"


def kind_names() -> dict[Kind, str]:
    """Each kind of mistake in a few words, for a list of them."""
    return {
        Kind.NO_CHANGE: tr("A move that changes nothing"),
        Kind.NEEDLESS: tr("Moving a card that could have stayed"),
        Kind.MISSED_BUILD: tr("Using a cell when a column would do"),
        Kind.TOO_SOON: tr("Moving a card too soon"),
        Kind.BURIES: tr("Burying a card that is needed"),
        Kind.CELL_NEEDED: tr("Filling a cell that is needed"),
        Kind.PLACE_NEEDED: tr("Taking away a card to build on"),
        Kind.COLUMN_NEEDED: tr("Giving a column to the wrong king"),
        Kind.UNEXPLAINED: tr("Other mistakes"),
    }


def lost_text(diagnosis: Diagnosis) -> str:
    more = diagnosis.more_cells
    text = (
        tr("This position cannot be won: it would take %Ln more cell(s).", more)
        if more
        else tr("This position cannot be won.")
    )
    if diagnosis.card and diagnosis.blocker:
        card, blocker = short_name(diagnosis.card), short_name(diagnosis.blocker)
        text += " " + tr("{card} is out of reach, since {other} can never move.", card=card, other=blocker)
    return text


def cost_text(cost: Cost) -> str:
    if cost.moves == inf:
        return tr("throws the win away")
    if not cost.proven:
        return tr("about +{count}, not proven", count=number(cost.moves))
    return tr("wastes %Ln move(s)", int(cost.moves)) if cost.moves else tr("a best move")


def _goal(aim: Aim) -> str:
    card = short_name(aim.card)
    if aim.onto:
        return tr("get {card} onto {other}", card=card, other=short_name(aim.onto))
    if aim.purpose is Purpose.EMPTY_COLUMN:
        return tr("get {card} into an empty column", card=card)
    return tr("dig out {card} for its foundation", card=card)


def _gain_text(gain: Gain) -> str:
    return {
        Use.SENDS: tr("That sends %Ln card(s) to the foundations.", gain.sent),
        Use.FREES_CELL: tr("That frees a cell."),
        Use.RELEASES: tr("That uncovers {card} for its foundation."),
        Use.OPENS_PLACE: tr("That uncovers {card}, so that {other} can go on it."),
        Use.FREES_CARD: tr("That uncovers {card}, so that it can go on {other}."),
        Use.EMPTIES_COLUMN: tr("That empties a column for {card}."),
        Use.EXTENDS: tr("That frees a cell, and {card} can go on {other} later."),
        Use.PREPARES: tr("That helps you {aim} later."),
    }[gain.use].format(
        card=short_name(gain.card) if gain.card else "",
        other=short_name(gain.other) if gain.other else "",
        aim=_goal(gain.goal) if gain.goal else "",
    )


def _names(cause: Cause, aim: Aim) -> bool:
    """Whether the cause's sentence has already spoken of this aim."""
    if cause.kind is Kind.PLACE_NEEDED:
        return (cause.other, cause.card) == aim.cards
    if cause.kind is Kind.MISSED_BUILD:
        return cause.card == aim.card
    return cause.dig == aim


def _cause(cause: Cause) -> str:
    return _cause_pattern(cause).format(
        card=short_name(cause.card),
        other=short_name(cause.other) if cause.other else "",
        aim=_goal(cause.dig) if cause.dig else "",
    )


def _cause_pattern(cause: Cause) -> str:
    is_king = cause.card.rank == KING
    match cause.kind:
        case Kind.NO_CHANGE:
            return tr("Moving {card} there changes nothing.")
        case Kind.NEEDLESS:
            return tr("{card} need not move: it can stay where it is until its foundation takes it.")
        case Kind.MISSED_BUILD if is_king:
            return tr("{card} can go straight to an empty column: one move, not two.")
        case Kind.MISSED_BUILD:
            return tr("{card} can go straight onto {other}: one move, not two.")
        case Kind.TOO_SOON if is_king:
            return tr("Leave {card} until a column is empty: it then gets there in one move, not two.")
        case Kind.TOO_SOON:
            return tr("Leave {card} until {other} can take it: it then gets there in one move, not two.")
        case Kind.BURIES if cause.other == (cause.card.rank + 1, cause.card.suit):
            return tr("{card} covers {other}, which the shortest win has to move.")
        case Kind.BURIES if cause.moves_again:
            return tr("{card} buries {other} deeper, and ends up moving twice.")
        case Kind.BURIES:
            return tr("{card} is one more card over {other}, which the shortest win digs out.")
        case Kind.CELL_NEEDED if cause.later:
            return tr("{card} takes a cell, but later the shortest win uses them all to {aim}.")
        case Kind.CELL_NEEDED if cause.dig and len(cause.dig.in_the_way) == 1:
            return tr("{card} takes your last free cell, which the shortest win uses to {aim}.")
        case Kind.CELL_NEEDED:
            return tr("{card} takes a cell, but the shortest win uses every free cell to {aim}.")
        case Kind.PLACE_NEEDED:
            return tr("{card} is needed where it is, so that {other} can go on it.")
        case Kind.COLUMN_NEEDED:
            return tr("{card} takes an empty column that the shortest win needs for {other}.")
        case Kind.UNEXPLAINED:
            return tr("The shortest win does something else with {card}.")
