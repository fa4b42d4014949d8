"""8s Wild in training. The simulated player weighs each move. There are no puzzles."""

from collections.abc import Callable
from functools import partial

from cardgames.core.moves import Move
from cardgames.core.record import Record
from cardgames.games.eights_wild import mistakes
from cardgames.games.eights_wild.coach.hints import Hint, hint
from cardgames.games.eights_wild.coach.review import Decision, weigh
from cardgames.games.eights_wild.state import State
from cardgames.storage.training.mistakes import Found
from cardgames.ui.base.services import Services
from cardgames.ui.base.tutor import Advice, Tutor
from cardgames.ui.games.eights_wild import coach_words
from cardgames.ui.games.eights_wild.presenter import WildPresenter
from cardgames.ui.i18n import tr
from cardgames.ui.play.searches import Search

_AS_GOOD = 1_000  # A move that costs no more points than this counts as the best.


class WildTutor(Tutor[State]):
    def presenter(self, services: Services) -> WildPresenter:
        return WildPresenter()

    def find_mistakes(self, search: Search, record: Record, then: Callable[[list[Found]], None]) -> None:
        search.ask(partial(mistakes.find_mistakes, record), then)

    def state_of(self, position: str) -> State:
        return mistakes.state_of(position)

    def kind_names(self) -> dict[str, str]:
        return {}

    def judge(self, search: Search, state: State, move: Move, then: Callable[[Advice | None], None]) -> None:
        search.ask(partial(weigh, state, move), lambda decision: then(_fault(decision)))

    def find_best(self, search: Search, state: State, then: Callable[[Move, Advice], None]) -> None:
        def found(best: Hint | None) -> None:
            if best:
                marked = best.reason.marked if best.reason else ()
                then(best.move, Advice(coach_words.hint_text(best, state), marked))

        search.ask(partial(hint, state), found)


def _fault(decision: Decision | None) -> Advice | None:
    if decision is None or decision.cost <= _AS_GOOD:
        return None
    cost = tr("That costs about {points}.", points=coach_words.roughly(decision.cost))
    return Advice(f"{cost} {coach_words.reason_text(decision.reason)}", decision.reason.marked)
