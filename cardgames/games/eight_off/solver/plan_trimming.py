"""Takes the needless plays out of a winning plan."""

from collections.abc import Callable, Iterator

from cardgames.games.eight_off.solver.plans import Plan, PlanMove, PlanPosition, PlanRunner
from cardgames.games.eight_off.solver.win_search import Cancelled


def trimmed(model: PlanRunner, plan: Plan, cancelled: Callable[[], bool]) -> Plan:
    """Cut until no single play, and no card's trip there and back, can be left out."""
    while True:
        length = len(plan)
        position, kept, rest = model.start, [], plan
        while rest:
            if cancelled():
                raise Cancelled
            winning = (_winning_part(model, position, cut) for cut in _cuts(rest))
            shorter = next((part for part in winning if part is not None), None)
            if shorter is None:
                after = model.after(position, rest[0])
                assert after is not None
                kept.append(rest[0])
                position, rest = after, rest[1:]
            else:
                rest = shorter
        plan = kept
        if len(plan) == length:
            return plan


def _cuts(plan: Plan) -> Iterator[Plan]:
    """Ways to do without the first play."""
    first, *rest = plan
    yield rest
    for index, play in enumerate(rest):
        if play.card == first.card:
            without = rest[:index] + rest[index + 1 :]
            yield without
            yield [play, *without]
            return


def _winning_part(model: PlanRunner, position: PlanPosition, plan: Plan) -> Plan | None:
    """The plays that can still be made, if they win. A cut may leave others with nothing to do."""
    made: list[PlanMove] = []
    for play in plan:
        after = model.after(position, play)
        if after is not None:
            made.append(play)
            position = after
    return made if position.won else None
