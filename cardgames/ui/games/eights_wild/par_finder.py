"""Finds par for a game's rounds in the background, ahead of need, and lays out its line for a replay."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cardgames.core.playthrough import Moment, UndoStep
from cardgames.core.record import Act, Entry
from cardgames.games.eights_wild.par import Par, par
from cardgames.games.eights_wild.rules import RULES
from cardgames.games.eights_wild.scoring import Tally
from cardgames.games.eights_wild.state import State, round_start
from cardgames.search_process import Urgency
from cardgames.ui.play.searches import Search, Searches
from cardgames.ui.play.session import Session


class ParFinder(QObject):
    found = Signal()

    def __init__(self, session: Session[State], searches: Searches) -> None:
        super().__init__(session)
        self._session = session
        self._pars: dict[int, Par] = {}
        self.search = Search(searches, Urgency.AHEAD_OF_NEED)

    def keep_up(self) -> None:
        """One round at a time. While the player reads a tally, also the next."""
        state = self._session.state
        wanted = [*range(state.round_number, 0, -1)]
        if state.ending and state.another_round:
            wanted.append(state.round_number + 1)
        missing = [at for at in wanted if at not in self._pars]
        if missing and not (
            self.search.busy or self._session.playthrough.given_up or self._session.phase.waits
        ):
            self.search.ask(partial(par, self._opening(missing[0])), partial(self._keep, missing[0]))

    def best(self, round_number: int) -> Par | None:
        """The search's line for a round that has ended, or the player's own if that was better."""
        steps = [step for step in self._session.playthrough.line if step.state.round_number == round_number]
        searched, points = self._pars.get(round_number), steps[-1].state.tally.untimed if steps else 0
        if searched is None or searched.points >= points:
            return searched
        own = tuple(move for step in steps for move in step.moves)
        return searched._replace(points=points, moves=own, proven=False)

    def moments(self, round_number: int) -> list[Moment[State]]:
        shown, line = [Moment(None, UndoStep(self._opening(round_number)))], self.best(round_number)
        for move in line.moves if line else ():
            shown.append(
                Moment(Entry(0, Act.MOVE, (move,)), UndoStep(RULES.apply(shown[-1].step.state, move)))
            )
        return shown

    def _keep(self, round_number: int, line: Par | None) -> None:
        if line:
            self._pars[round_number] = line
            self.keep_up()
            self.found.emit()

    def _opening(self, round_number: int) -> State:
        """The start of a round, with no clock and no points from before."""
        return round_start(
            self._session.state.scoring, self._session.state.decks, False, (Tally(),) * (round_number - 1), 0
        )
