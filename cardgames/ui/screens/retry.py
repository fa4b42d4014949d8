"""Try again from here: the player looks for a better move than the one they made, and is told if it is one."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic

from cardgames.core.moves import IllegalMove, Move
from cardgames.core.rules import StateT
from cardgames.ui.base.screen import Connections
from cardgames.ui.i18n import tr
from cardgames.ui.widgets.builders import Choice
from cardgames.ui.widgets.table_page import TablePage


class Retry(ABC, Generic[StateT]):
    """Takes over the table at one position until it is stopped. A subclass judges each move that is tried."""

    def __init__(self, page: TablePage, state: StateT, show_best: Callable[[], None]) -> None:
        self._page, self.state = page, state
        self._show_best = Choice(tr("Show the best"), show_best)
        self._connections = Connections()
        self._connections.add(page.view.picker.movesRequested, self._try)
        self.begin()

    @abstractmethod
    def judge(self, move: Move, after: StateT) -> None:
        """Call `approve` or `disapprove`, now or later."""

    def begin(self) -> None:
        self._page.view.table.show_state(self.state)
        self._page.view.picker.watching = False
        self._page.say(tr("Find a better move."), [self._show_best])
        self._page.view.setFocus()

    def stop(self) -> None:
        self._connections.drop()
        self._page.view.picker.watching = True

    def approve(self, text: str) -> None:
        self._page.say(f"✓ {text}", [Choice(tr("Try again"), self.begin)])

    def disapprove(self, text: str) -> None:
        self._page.say(text, [Choice(tr("Try again"), self.begin), self._show_best])

    def _try(self, moves: tuple[Move, ...]) -> None:
        scene, move = self._page.view.table, moves[0]
        rules = scene.presenter.rules
        try:
            after = rules.apply(self.state, move)
        except IllegalMove as refusal:
            scene.nudge(move.card)
            self._page.say(scene.presenter.objection(self.state, refusal).text, [self._show_best])
            return
        following = rules.auto_moves(after)
        self._page.view.picker.watching = True
        scene.show_state(rules.apply_all(after, following), [each.card for each in (move, *following)])
        self.judge(move, after)
