"""Try again in Eight Off: the solver judges the move."""

from collections.abc import Callable
from functools import partial

from cardgames.core.moves import Move
from cardgames.games.eight_off.coach.move_costs import Cost, cost_of
from cardgames.games.eight_off.state import State
from cardgames.ui.games.eight_off.coach_words import cost_text
from cardgames.ui.games.eight_off.line_fetcher import LineFetcher
from cardgames.ui.i18n import tr
from cardgames.ui.screens.retry import Retry
from cardgames.ui.widgets.table_page import TablePage


class SolvedRetry(Retry[State]):
    def __init__(
        self,
        page: TablePage,
        fetcher: LineFetcher,
        state: State,
        to_beat: Cost,
        show_best: Callable[[], None],
    ) -> None:
        self._fetcher, self._to_beat = fetcher, to_beat
        super().__init__(page, state, show_best)

    def begin(self) -> None:
        self._fetcher.cancel()
        super().begin()

    def stop(self) -> None:
        self._fetcher.cancel()
        super().stop()

    def judge(self, move: Move, after: State) -> None:
        say = partial(self._say_cost, move, after)
        self._fetcher.ask(after, say, say)

    def _say_cost(self, move: Move, after: State) -> None:
        known_lines = self._fetcher.known_lines
        cost = cost_of(move, known_lines.needed(self.state), known_lines.needed(after))
        if cost and not cost.moves:
            self.approve(tr("Yes: that is a best move."))
        elif cost is None or not cost.proven:
            self.disapprove(tr("Not proven yet…"))
        elif cost.moves < self._to_beat.moves:
            self.disapprove(tr("Better, but it still {cost}.", cost=cost_text(cost)))
        else:
            self.disapprove(tr("No better: it {cost}.", cost=cost_text(cost)))
