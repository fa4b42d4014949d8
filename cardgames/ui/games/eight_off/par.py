"""Par for the game at the table: sought in the background from the deal, and added to a win's result."""

from functools import lru_cache, partial

from PySide6.QtCore import QObject, Signal

from cardgames.core.playthrough import Playthrough
from cardgames.games.eight_off import medals
from cardgames.games.eight_off.coach.known_lines import KnownLines, MovesNeeded, best_line
from cardgames.games.eight_off.solver.par import PAR_LIMIT, BestLine, length_of
from cardgames.games.eight_off.state import State
from cardgames.storage import records
from cardgames.system.search_process import Urgency
from cardgames.ui.base.services import Services
from cardgames.ui.play.searches import Search


@lru_cache(maxsize=8)
def guide_to(cards: str, cells: int | None) -> KnownLines:
    """The same for a deal's game and its review, so that they agree."""
    return KnownLines()


def moves_beside_par(playthrough: Playthrough[State]) -> int:
    return length_of(move for step in playthrough.line for move in step.moves)


class ParFinder(QObject):
    found = Signal()

    def __init__(self, playthrough: Playthrough[State], services: Services) -> None:
        super().__init__()
        self.guide = guide_to(playthrough.record.cards, playthrough.record.cells)
        self._playthrough, self._store = playthrough, services.store
        self._deal = playthrough.steps[0].state
        self._search = Search(services.searches, Urgency.AHEAD_OF_NEED)
        self._searched = False

    @property
    def par(self) -> MovesNeeded | None:
        """Once the search has ended, so that no medal is given for beating a first guess."""
        needed = self.guide.needed(self._deal)
        return needed if needed and (needed.proven or self._searched) else None

    def keep_up(self) -> None:
        if self.par:
            self._add_to_result()
        elif not self._search.busy:
            self._search.ask(
                partial(best_line, self._deal, self.guide.moves(self._deal), PAR_LIMIT), self._learn
            )

    def stop(self) -> None:
        """A win's result gets its par even if the player has gone on."""
        if not self._is_won():
            self._search.cancel()

    def _learn(self, line: BestLine) -> None:
        self.guide.learn(self._deal, line)
        self._searched = True
        self._add_to_result()
        self.found.emit()

    def _is_won(self) -> bool:
        return self._playthrough.rules.is_over(self._playthrough.state)

    def _add_to_result(self) -> None:
        record, found = self._playthrough.record, self.par
        if self._is_won() and record.counts and found and found.moves is not None:
            moves = moves_beside_par(self._playthrough)
            par = min(found.moves, moves)  # the player may beat one that is not proven
            records.add_par(self._store, record.id, par, found.proven, moves, medals.medal_for(moves, par))
