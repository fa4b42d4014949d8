"""What Eight Off's coach says: the aim of a hint, what a move cost and why, and why a game is lost."""

from collections.abc import Callable
from math import inf

from cardgames.core.cards import KING, Card
from cardgames.games.eight_off.coach.aims import Aim, Purpose
from cardgames.games.eight_off.coach.causes import Cause, Judgement, Kind
from cardgames.games.eight_off.coach.move_costs import Cost
from cardgames.games.eight_off.coach.why_lost import Diagnosis
from cardgames.games.eight_off.state import State
from cardgames.ui.i18n import capitalised, number, tr
from cardgames.ui.table.words import card_name, short_name


def aim_text(aim: Aim, state: State) -> str:
    """With the cards' short names, so that it takes one line of a small table."""
    if not aim.in_the_way:
        return _last_move_text(aim, state)
    return tr("{aim}: move %Ln card(s) first.", len(aim.in_the_way), aim=capitalised(_goal(aim, short_name)))


def cause_text(judgement: Judgement) -> str:
    """What was wrong with a move, told in the position before it. It names `judgement.cards`."""
    sentences = [_cause(judgement.cause)] if judgement.cause else []
    loss = judgement.loss
    if loss and loss.card and loss.blocker:
        text = tr("After this move the {card} is out of reach, since the {other} can never move.")
        sentences.append(text.format(card=card_name(loss.card), other=card_name(loss.blocker)))
    elif loss and loss.more_cells:
        sentences.append(tr("After this move a win would take %Ln more cell(s).", loss.more_cells))
    return " ".join(sentences)


def instead_text(aim: Aim, judgement: Judgement) -> str:
    """What the better line does first, to follow a cause. It names the aim's `card` and `onto`."""
    if (
        judgement.cause and judgement.cause.dig == aim and not judgement.loss
    ):  # the last sentence named the aim
        return tr("Do that instead: %Ln card(s) to move out of the way.", len(aim.in_the_way))
    if aim.in_the_way:
        return tr("Instead, {aim}: %Ln card(s) to move out of the way.", len(aim.in_the_way), aim=_goal(aim))
    if aim.purpose is Purpose.FOUNDATION:
        return tr("The {card} goes to its foundation.", card=card_name(aim.card))
    return tr("Instead, {aim}.", aim=_goal(aim))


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
        card, blocker = card_name(diagnosis.card), card_name(diagnosis.blocker)
        text += " " + tr(
            "The {card} is out of reach, since the {other} can never move.", card=card, other=blocker
        )
    return text


def cost_text(cost: Cost) -> str:
    if cost.moves == inf:
        return tr("throws the win away")
    if not cost.proven:
        return tr("about +{count}, not proven", count=number(cost.moves))
    return tr("wastes %Ln move(s)", int(cost.moves)) if cost.moves else tr("a best move")


def _goal(aim: Aim, name: Callable[[Card], str] = card_name) -> str:
    card = name(aim.card)
    if aim.onto:
        return tr("get the {card} onto the {other}", card=card, other=name(aim.onto))
    if aim.purpose is Purpose.EMPTY_COLUMN:
        return tr("get the {card} into an empty column", card=card)
    return tr("dig out the {card} for its foundation", card=card)


def _last_move_text(aim: Aim, state: State) -> str:
    """An aim that has nothing left in its way."""
    if aim.purpose is Purpose.FOUNDATION:
        return tr("The {card} goes to its foundation.", card=card_name(aim.card))
    goal = capitalised(_goal(aim, short_name))
    if aim.releases:
        return tr(
            "{aim}: that uncovers the {card} for its foundation.", aim=goal, card=short_name(aim.releases)
        )
    if aim.card in state.cells:
        return tr("{aim}: that frees a cell.", aim=goal)
    return tr("{aim}: that takes no cell.", aim=goal)


def _cause(cause: Cause) -> str:
    return _cause_pattern(cause).format(
        card=card_name(cause.card),
        other=card_name(cause.other) if cause.other else "",
        aim=_goal(cause.dig) if cause.dig else "",
    )


def _cause_pattern(cause: Cause) -> str:
    is_king = cause.card.rank == KING
    match cause.kind:
        case Kind.NO_CHANGE:
            return tr("Moving the {card} there changes nothing.")
        case Kind.NEEDLESS:
            return tr(
                "The {card} need not move: the shortest win leaves it there until its foundation takes it."
            )
        case Kind.MISSED_BUILD if is_king:
            return tr("The {card} can reach an empty column in one move, and by way of a cell it takes two.")
        case Kind.MISSED_BUILD:
            return tr("The {card} can reach the {other} in one move, and by way of a cell it takes two.")
        case Kind.TOO_SOON if is_king:
            return tr(
                "By way of a cell the {card} takes two moves to an empty column. If it waits, it takes one."
            )
        case Kind.TOO_SOON:
            return tr(
                "By way of a cell the {card} takes two moves to the {other}. If it waits, it takes one."
            )
        case Kind.BURIES if cause.other == (cause.card.rank + 1, cause.card.suit):
            return tr("The {card} covers the {other}, which the shortest win has to move.")
        case Kind.BURIES if cause.moves_again:
            return tr("The {card} buries the {other} deeper, and ends up moving twice.")
        case Kind.BURIES:
            return tr("The {card} adds to the cards over the {other}, which the shortest win digs out.")
        case Kind.CELL_NEEDED if cause.later:
            return tr("The {card} fills a cell, and later on the shortest win needs every cell to {aim}.")
        case Kind.CELL_NEEDED:
            return tr("The {card} fills a cell, and the shortest win needs every free cell to {aim}.")
        case Kind.PLACE_NEEDED:
            return tr("The {card} is needed where it lies: the shortest win puts the {other} on it.")
        case Kind.COLUMN_NEEDED:
            return tr("The {card} takes an empty column that the shortest win needs for the {other}.")
        case Kind.UNEXPLAINED:
            return tr("The shortest win does something else with the {card}.")
