"""Eight Off in training. The solver judges each move, and makes the puzzles."""

from collections.abc import Callable
from functools import partial
from math import inf

from cardgames.core.moves import Move
from cardgames.core.record import Record
from cardgames.games.eight_off import mistakes
from cardgames.games.eight_off.coach.aims import aim_of
from cardgames.games.eight_off.coach.causes import Judgement, judge
from cardgames.games.eight_off.coach.known_lines import best_line
from cardgames.games.eight_off.coach.puzzles import tricky_puzzle
from cardgames.games.eight_off.solver.par import PAR_LIMIT, BestLine
from cardgames.games.eight_off.state import State
from cardgames.storage.training.mistakes import Found
from cardgames.ui.base.services import Services
from cardgames.ui.base.tutor import Advice, Tutor
from cardgames.ui.games.eight_off import coach_words
from cardgames.ui.games.eight_off.presenter import EightOffPresenter
from cardgames.ui.i18n import tr
from cardgames.ui.play.searches import Search


class EightOffTutor(Tutor[State]):
    has_puzzles = True

    def presenter(self, services: Services) -> EightOffPresenter:
        return EightOffPresenter(services.preferences)

    def find_mistakes(self, search: Search, record: Record, then: Callable[[list[Found]], None]) -> None:
        search.ask(partial(mistakes.find_mistakes, record), then)

    def state_of(self, position: str) -> State:
        return mistakes.state_of(position)

    def kind_names(self) -> dict[str, str]:
        return {kind.value: name for kind, name in coach_words.kind_names().items()}

    def judge(self, search: Search, state: State, move: Move, then: Callable[[Advice | None], None]) -> None:
        search.ask(partial(judge, state, move), lambda judged: then(_fault(judged)))

    def find_best(self, search: Search, state: State, then: Callable[[Move, Advice], None]) -> None:
        def found(line: BestLine) -> None:
            if line.moves:
                aim = aim_of(state, line.moves)
                then(line.moves[0], Advice(coach_words.aim_text(aim), aim.hinted_cards))

        search.ask(partial(best_line, state, (), PAR_LIMIT), found)

    def find_puzzle(
        self, search: Search, first_deal: int, level: int, then: Callable[[int, State], None]
    ) -> None:
        search.ask(partial(tricky_puzzle, first_deal, level), lambda puzzle: then(puzzle.deal, puzzle.state))


def _fault(judged: Judgement | None) -> Advice | None:
    """A move is wrong only if that is proven."""
    if not (judged and judged.cost.moves and judged.cost.proven):
        return None
    lost = judged.cost.moves
    cost = tr("That loses the game.") if lost == inf else tr("That costs %Ln move(s).", int(lost))
    return Advice(f"{cost} {coach_words.cause_text(judged)}", judged.cards)
