"""The steps of the search for par. docs/solver.md says why some shortest line is made of them."""

from collections.abc import Iterable

from cardgames.games.eight_off.solver.card_sets import CARDS, KINGS, each
from cardgames.games.eight_off.solver.plans import Plan, PlanMove, PlanRunner
from cardgames.games.eight_off.state import COLUMN_COUNT

# The cards that go to cells, and the card that is then built. That is 0 if they uncover a wanted card.
Dig = tuple[int, int]


def every_dig(beneath: list[int], tops: int, riding: int, celled: int, wanted: int, free: int) -> list[Dig]:
    """The digs that `free` cells allow. Here `tops` holds no seats, and a seated king counts as riding."""
    digs = []
    within_reach = 0
    cover = [0] * len(beneath)  # the cards above each one within reach, by its bit_length()
    whole_columns = []
    ends = (tops | riding) & ~(riding >> 1)
    if ends.bit_count() < COLUMN_COUNT:
        whole_columns.append(0)
    while ends:
        card = ends & -ends
        ends ^= card
        parked = 0
        while not card & wanted:
            within_reach |= card
            cover[card.bit_length()] = parked
            if parked.bit_count() == free:
                break
            parked |= card
            card = card >> 1 if card & riding else beneath[card.bit_length()]
            if not card & CARDS:
                whole_columns.append(parked)
                break
        else:
            digs.append((parked, 0))

    movable = within_reach & ~riding | celled
    for card in each(movable & within_reach << 1):
        parked = cover[card.bit_length()] | cover[card.bit_length() - 1]
        if parked.bit_count() <= free and not parked & card >> 1:
            digs.append((parked, card))

    if whole_columns and movable & KINGS:
        for king in each(movable & KINGS):
            if king & celled or beneath[king.bit_length()]:
                # With a column empty already, clearing another can wait.
                for column in whole_columns if whole_columns[0] else [0]:
                    parked = cover[king.bit_length()] | column
                    if parked.bit_count() <= free:
                        digs.append((parked, king))
    return digs


def plan_of_digs(model: PlanRunner, digs: Iterable[Dig]) -> Plan:
    plan = []
    position = model.start
    for parked, built in digs:
        while parked or built:
            if parked:
                play = PlanMove(next(each(parked & position.exposed)), builds=False)
                parked ^= play.card
            else:
                play, built = PlanMove(built, builds=True), 0
            after = model.after(position, play)
            assert after is not None
            plan.append(play)
            position = after
    return plan
