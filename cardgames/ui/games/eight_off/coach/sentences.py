"""Eight Off's coach in sentences: what a move is for, what was wrong with one, and why a game is lost."""

from cardgames.core.cards import KING, Card
from cardgames.games.eight_off.coach.aims import Aim, Gain, Purpose, Use
from cardgames.games.eight_off.coach.causes import Cause, Kind
from cardgames.games.eight_off.coach.why_lost import Blunder, Diagnosis, Loss
from cardgames.games.eight_off.state import parent_of
from cardgames.ui.i18n import capitalised, tr
from cardgames.ui.table.words import short_name

_EASY_TO_FORESEE = 3  # moves


def aim_text(aim: Aim, opening: str = "") -> str:
    """What to do, and what that pays. Only a hint, which has no `opening` for the {aim}, keeps the move back."""
    goal, cards = goal_text(aim), ", ".join(map(short_name, aim.in_the_way))
    if opening and 0 < len(aim.in_the_way) <= _EASY_TO_FORESEE:
        if aim.in_the_way[1:]:
            goal = tr("put {cards} in cells, and {aim}", aim=goal, cards=cards)
        else:
            goal = tr("put {cards} in a cell, and {aim}", aim=goal, cards=cards)
    elif aim.in_the_way:
        goal = tr("{aim}: move %Ln card(s) first", len(aim.in_the_way), aim=goal)
    goal = opening.format(aim=goal) if opening else capitalised(goal)
    return " ".join(filter(None, [f"{goal}.", *_payoff(aim)]))


def goal_text(aim: Aim) -> str:
    card = short_name(aim.card)
    if aim.onto:
        return tr("get {card} onto {other}", card=card, other=short_name(aim.onto))
    if aim.purpose is Purpose.EMPTY_COLUMN:
        return tr("get {card} into an empty column", card=card)
    return (
        tr("dig out {card}", card=card) if aim.in_the_way else tr("send {card} to its foundation", card=card)
    )


def loss_text(loss: Loss) -> str:
    """What the move did, and what that put out of reach. It follows a colon."""
    move = {
        Blunder.LAST_CELL: tr("after {card} took the last cell"),
        Blunder.CELL: tr("after {card} took a cell"),
        Blunder.BUILD: tr("after {card} covered {other}"),
        Blunder.KING: tr("after {card} took the empty column"),
    }[loss.blunder].format(card=short_name(loss.card), other=_name(loss.onto))
    if loss.diagnosis.card:
        text = tr("{after}, you could never free enough cells to reach {card}.")
        return text.format(after=move, card=short_name(loss.diagnosis.card))
    return tr("{after}, too few cells were left to win.", after=move)


def lost_text(diagnosis: Diagnosis) -> str:
    more = diagnosis.more_cells
    text = tr("This position cannot be won: it would take %Ln more cell(s).", more or 0)
    text = text if more else tr("This position cannot be won.")
    if diagnosis.card and diagnosis.blocker:
        card, blocker = short_name(diagnosis.card), short_name(diagnosis.blocker)
        text += " " + tr("{card} is out of reach, since {other} can never move.", card=card, other=blocker)
    return text


def cause_text(cause: Cause) -> str:
    return _cause_pattern(cause).format(
        card=short_name(cause.card),
        other=_name(cause.other or cause.digs_for),
        aim=goal_text(cause.dig) if cause.dig else "",
    )


def _name(card: Card | None) -> str:
    return short_name(card) if card else ""


def _payoff(aim: Aim) -> list[str]:
    """The cards that it sends to the foundations. If those come only later, also what it gains at once."""
    if aim.payoff is None:
        return [_gain_text(aim.gain)]
    card, (_, sent, later) = short_name(aim.payoff.card), aim.payoff
    if aim.purpose is Purpose.FOUNDATION:
        return [tr("That sends %Ln card(s) to the foundations.", sent)] if sent > 1 else []
    if not later and sent == 1:
        return [tr("That uncovers {card} for its foundation.", card=card)]
    if not later:
        return [tr("That uncovers {card}, and sends %Ln card(s) to the foundations.", sent, card=card)]
    if sent > 1 and later <= _EASY_TO_FORESEE:
        return [
            _gain_text(aim.gain),
            tr("Then %Ln move(s) will send {count} cards to the foundations.", later, count=sent),
        ]
    if aim.gain and later > 2 * _EASY_TO_FORESEE:
        return [_gain_text(aim.gain)]
    return [_gain_text(aim.gain), tr("{card} is then %Ln move(s) away.", later, card=card)]


def _gain_text(gain: Gain | None) -> str:
    if gain is None:
        return ""
    return {
        Use.FREES_CELL: tr("That frees a cell."),
        Use.EXTENDS: tr("{card} can then leave its cell, and go on it."),
        Use.OPENS_PLACE: tr("That uncovers {card}, so that {other} can go on it."),
        Use.FREES_CARD: tr("That uncovers {card}, so that it can go on {other}."),
        Use.EMPTIES_COLUMN: tr("That empties a column for {card}."),
    }[gain.use].format(card=_name(gain.card), other=_name(gain.other))


def _cause_pattern(cause: Cause) -> str:
    is_king = cause.card.rank == KING
    match cause.kind:
        case Kind.RUN:
            return tr("To move a run, each card on {card} goes to a cell and back: two moves for each.")
        case Kind.NO_CHANGE:
            return tr("Moving {card} there changes nothing.")
        case Kind.NEEDLESS if cause.digs_for:
            return tr(
                "Digging for {other} is sound, but it is quicker to leave {card} until its foundation takes it."
            )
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
        case Kind.BURIES if cause.other == parent_of(cause.card):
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
