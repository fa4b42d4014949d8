"""What Eight Off's coach says: the aim of a hint, what a move cost, and why a game is lost."""

from math import inf

from cardgames.core.cards import Card
from cardgames.games.eight_off.coach.aims import Aim, Purpose
from cardgames.games.eight_off.coach.move_costs import Cost
from cardgames.games.eight_off.coach.why_lost import Diagnosis
from cardgames.games.eight_off.state import State
from cardgames.ui.i18n import number, tr
from cardgames.ui.table.words import card_name


def aim_text(aim: Aim, state: State) -> str:
    card = card_name(aim.card)
    if aim.purpose is Purpose.SEND_HOME:
        return tr("The {card} goes to its foundation.", card=card)
    if aim.purpose is Purpose.MOVE:
        return tr("Look at the {card}.", card=card)
    if aim.purpose is Purpose.DIG_FOR_PARENT:
        child = card_name(Card(aim.card.rank - 1, aim.card.suit))
        what = tr("Dig out the {card}, for the {other} to go on", card=card, other=child)
    elif aim.purpose is Purpose.DIG_FOR_HOME:
        what = tr("Dig out the {card}, to send it home", card=card)
    else:
        what = tr("Empty a column for the {card}", card=card)
    if aim.after_a_cell:
        return tr("{aim}. But first, play a card from a cell.", aim=what)
    free = len(state.free_cells)
    cells = tr("you have %Ln free cell(s)", free) if free else tr("no cell is free")
    return tr("{aim}: %Ln card(s) to move, and {cells}.", aim.in_the_way, aim=what, cells=cells)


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
