"""Fetches the guide's line from a position, searching first if it must."""

from collections.abc import Callable
from functools import partial

from cardgames.games.eight_off.coach.known_lines import KnownLines, best_line, better_lines
from cardgames.games.eight_off.solver.par import BestLine
from cardgames.games.eight_off.state import State
from cardgames.system.search_process import Urgency
from cardgames.ui.play.searches import Search, Searches


class Adviser:
    def __init__(self, guide: KnownLines, searches: Searches) -> None:
        self.guide = guide
        self._now, self._later = Search(searches), Search(searches, Urgency.ON_SCREEN)

    def ask(self, state: State, known: Callable[[], None], better: Callable[[], None] = lambda: None) -> None:
        """Calls `known` as soon as the guide has something to say, and `better` each time that it learns more."""
        self.cancel()

        def learn(then: Callable[[], None], line: BestLine) -> None:
            self.guide.learn(state, line)
            then()

        def answer() -> None:
            needed = self.guide.needed(state)
            if needed and needed.moves and not needed.proven:
                self._later.follow(
                    partial(better_lines, state, self.guide.moves(state)), partial(learn, better)
                )
            known()

        if self.guide.needed(state):
            answer()
        else:
            self._now.ask(partial(best_line, state, ()), partial(learn, answer))

    def cancel(self) -> None:
        self._now.cancel()
        self._later.cancel()
