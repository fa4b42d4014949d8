"""Takes the needless moves out of a winning plan.

For each move in turn, it plays the rest of the plan without it, and keeps the cut if that still wins. It also
tries leaving out the same card's next move as well, or making that one early. The result is tidy, but need not
be the shortest: that is the job of `par_search`.

In `TH JH QH | KH`, the plan "QH to a cell, QH onto KH, JH onto QH" wins without its first move, which is cut.
"""

from collections.abc import Callable, Iterator

from cardgames.games.eight_off.solver.plans import Plan, PlanDraft, PlanMove, PlanPosition, PlanRunner
from cardgames.games.eight_off.solver.win_search import Cancelled


def trimmed(runner: PlanRunner, plan: Plan, cancelled: Callable[[], bool]) -> Plan:
    """Cut until no single move, and no card's trip there and back, can be left out."""
    draft, rest = PlanDraft(runner), plan
    while rest:
        if cancelled():
            raise Cancelled
        winning = (_winning_part(runner, draft.position, cut) for cut in _cuts(rest))
        shorter = next((part for part in winning if part is not None), None)
        if shorter is None:
            draft.add(rest[0])
            rest = rest[1:]
        else:
            rest = shorter
    # A cut may have made an earlier move needless too.
    return plan if len(draft.plan) == len(plan) else trimmed(runner, draft.plan, cancelled)


def _cuts(plan: Plan) -> Iterator[Plan]:
    """The plan without its first move, then without that card's next move too, then with that one first."""
    first, *rest = plan
    yield rest
    for index, move in enumerate(rest):
        if move.card == first.card:
            without = rest[:index] + rest[index + 1 :]
            yield without
            yield [move, *without]
            return


def _winning_part(runner: PlanRunner, position: PlanPosition, plan: Plan) -> Plan | None:
    """The moves that can still be made, if they win. A cut may leave others with nothing to do."""
    made: list[PlanMove] = []
    for move in plan:
        after = runner.after(position, move)
        if after is not None:
            made.append(move)
            position = after
    return made if position.won else None
