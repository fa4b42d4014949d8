"""Try again from here: the player looks for a better move than the one they made, and is told if it is one."""

from collections.abc import Callable
from functools import partial

from cardgames.core.moves import IllegalMove, Move
from cardgames.games.eight_off.review import Cost, cost_of
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.state import State
from cardgames.ui.base.screen import Connections
from cardgames.ui.games.eight_off.adviser import Adviser
from cardgames.ui.games.eight_off.words import cost_text
from cardgames.ui.i18n import tr
from cardgames.ui.widgets.builders import Choice
from cardgames.ui.widgets.table_page import TablePage


class Retry:
    def __init__(
        self, page: TablePage, adviser: Adviser, state: State, to_beat: Cost, show_best: Callable[[], None]
    ) -> None:
        self._page, self._adviser, self._state, self._to_beat = page, adviser, state, to_beat
        self._show_best = Choice(tr("Show the best"), show_best)
        self._connections = Connections()
        self._connections.add(page.view.picker.movesRequested, self._try)
        self._connections.add(page.view.keyboard.missed, lambda why: page.say(why, [self._show_best]))
        self._begin()

    def stop(self) -> None:
        self._connections.drop()
        self._adviser.cancel()
        self._page.view.picker.watching = True

    def _begin(self) -> None:
        self._adviser.cancel()
        self._page.view.table.show_state(self._state)
        self._page.view.picker.watching = False
        self._page.say(tr("Find a better move."), [self._show_best])
        self._page.view.setFocus()

    def _try(self, moves: tuple[Move, ...]) -> None:
        scene, move = self._page.view.table, moves[0]
        try:
            after = RULES.apply(self._state, move)
        except IllegalMove as refusal:
            scene.nudge(move.card)
            self._page.say(scene.presenter.refusal_text(self._state, refusal), [self._show_best])
            return
        homeward = RULES.auto_moves(after)
        self._page.view.picker.watching = True
        scene.show_state(RULES.apply_all(after, homeward), [each.card for each in (move, *homeward)])
        judge = partial(self._judge, move, after)
        self._adviser.ask(after, judge, judge)

    def _judge(self, move: Move, after: State) -> None:
        guide = self._adviser.guide
        cost = cost_of(move, guide.needed(self._state), guide.needed(after))
        if cost and not cost.moves:
            self._page.say("✓ " + tr("Yes: that is a best move."), [Choice(tr("Try again"), self._begin)])
            return
        if cost is None or not cost.proven:
            text = tr("Not proven yet…")
        elif cost.moves < self._to_beat.moves:
            text = tr("Better, but it still {cost}.", cost=cost_text(cost))
        else:
            text = tr("No better: it {cost}.", cost=cost_text(cost))
        self._page.say(text, [Choice(tr("Try again"), self._begin), self._show_best])
