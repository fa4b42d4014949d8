"""The steps of the search for par. docs/solver.md says why some shortest line is made of them alone.

A move to a cell is only worth making for what it uncovers. So the search takes whole *digs*: park some cards in
cells, and then use what that has uncovered. Either it is a wanted card, which goes home, or one card is *built*:
put on its parent or, if it is a king, in an empty column.

With a free cell, `TH JH | QH KH` has three digs:

    park JH                      this uncovers TH, which is wanted
    park KH, and build JH        on QH, which KH covered
    park nothing, and build KH   in an empty column
"""

from collections.abc import Iterable

from cardgames.games.eight_off.solver.card_sets import CARDS, KINGS, child, each, not_home, parent
from cardgames.games.eight_off.solver.plans import Plan, PlanDraft, PlanMove, PlanPosition, PlanRunner
from cardgames.games.eight_off.state import COLUMN_COUNT

# The cards that are parked, and the card that is then built, or 0 if they uncover a wanted card. A plain tuple,
# like those in par_search.py, which keeps one for each position.
Dig = tuple[int, int]


def every_dig(beneath: list[int], tops: int, riding: int, celled: int, wanted: int, free: int) -> list[Dig]:
    """The digs that `free` cells allow. Here `tops` holds no seats, and a seated king counts as riding.

    The loops write out `each` and `parent`, which was measured to save 2% of the search's time.
    """
    digs = []
    within_reach = 0  # the cards that the free cells are enough to uncover
    cover = [0] * len(beneath)  # the cards above each of those, by its bit_length()
    clearable_columns = []  # the cards of each column that could all be parked; an empty one comes first
    exposed = (tops | riding) & ~parent(riding)
    if exposed.bit_count() < COLUMN_COUNT:
        clearable_columns.append(0)

    # Go down each column, until a wanted card turns up or the cells run out.
    while exposed:
        card = exposed & -exposed  # any one of them
        exposed ^= card
        parked = 0
        while not card & wanted:
            within_reach |= card
            cover[card.bit_length()] = parked
            if parked.bit_count() == free:
                break
            parked |= card
            card = card >> 1 if card & riding else beneath[card.bit_length()]
            if not card & CARDS:
                clearable_columns.append(parked)
                break
        else:
            digs.append((parked, 0))

    # Uncover a card and its parent, unless that would park the parent.
    movable = within_reach & ~riding | celled
    for card in each(movable & child(within_reach)):
        parked = cover[card.bit_length()] | cover[card.bit_length() - 1]  # its own and its parent's
        if parked.bit_count() <= free and not parked & card >> 1:
            digs.append((parked, card))

    # Uncover a king, and clear a column for it. If one is empty already, clearing another can wait.
    if clearable_columns and movable & KINGS:
        for king in each(movable & KINGS):
            if king & celled or beneath[king.bit_length()]:
                for column in clearable_columns if clearable_columns[0] else [0]:
                    parked = cover[king.bit_length()] | column
                    if parked.bit_count() <= free:
                        digs.append((parked, king))
    return digs


def plan_of_digs(runner: PlanRunner, digs: Iterable[Dig]) -> Plan:
    """The single moves that the digs stand for."""
    draft = PlanDraft(runner)
    for parked, built in digs:
        while parked:
            card = next(each(parked & draft.position.exposed))
            draft.add(PlanMove(card, builds=False))
            parked ^= card
        if built:
            draft.add(PlanMove(built, builds=True))
    return draft.plan


def in_dig_order(runner: PlanRunner, plan: Plan) -> Plan:
    """Any winning plan as whole digs, and no longer: each move to a cell is put off until a dig needs it."""
    draft, rest = PlanDraft(runner), plan
    while not draft.position.won:
        *parks, last = dig = _first_dig(runner, draft.position, rest)
        for park in reversed(parks):
            without = [move for move in dig if move != park]
            if _first_dig(runner, draft.position, without) == without:
                dig = without
        for move in dig:
            draft.add(move)
        put_off = [park for park in parks if park not in dig and park.card != last.card]
        rest = put_off + rest[len(parks) + 1 :]
        rest = [move for move in rest if move.card & not_home(draft.position.wanted)]
    return draft.plan


def _first_dig(runner: PlanRunner, position: PlanPosition, plan: Plan) -> Plan:
    """The moves up to the first that builds or sends a card home. Empty if the plan does not get so far."""
    for count, move in enumerate(plan, 1):
        after = runner.after(position, move)
        if after is None:
            break
        if move.builds or after.wanted != position.wanted:
            return plan[:count]
        position = after
    return []
