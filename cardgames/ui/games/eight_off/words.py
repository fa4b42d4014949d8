"""Eight Off's grades, hints, tips and judgements in words."""

from collections.abc import Iterator
from math import inf

from cardgames.core.cards import Card
from cardgames.games.eight_off.coach.aims import Aim, Purpose
from cardgames.games.eight_off.coach.move_costs import Cost
from cardgames.games.eight_off.coach.why_lost import Diagnosis
from cardgames.games.eight_off.state import State
from cardgames.ui.i18n import number, tr
from cardgames.ui.table.words import card_name


def grade_names() -> dict[int, str]:
    return {4: tr("Gentle"), 5: tr("Easy"), 6: tr("Medium"), 7: tr("Hard"), 8: tr("Fiendish")}


def grade_choices() -> dict[int, str]:
    return {0: tr("Any grade")} | grade_names()


def tips(state: State, moves: int) -> Iterator[tuple[str, str]]:
    """The name and the text of each tip that applies, the most pressing first."""
    if not moves:
        yield "move", tr("Drag a card, or just click it. Columns build down in suit, one card at a time.")
        return
    yield "goal", tr("Win by building each suit up from its ace. Dig for the aces and twos first.")
    if not all(state.columns):
        yield "column", tr("Only a king can go into an empty column.")
    if len(state.free_cells) < 2:
        yield "cells", tr("Try to keep two cells free before you dig.")
    if moves >= 12:
        yield "hint", tr("Stuck? Hint always knows whether the game can be won, and how.")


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
