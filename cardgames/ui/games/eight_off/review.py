"""A replay of Eight Off that judges every move."""

from functools import partial
from math import inf

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from cardgames.core.moves import Move
from cardgames.core.playthrough import Playthrough, moments
from cardgames.core.record import Record
from cardgames.games.eight_off.coach import move_costs
from cardgames.games.eight_off.coach.aims import explain
from cardgames.games.eight_off.coach.known_lines import MovesNeeded
from cardgames.games.eight_off.coach.move_costs import Cost
from cardgames.games.eight_off.game import EIGHT_OFF
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver.par import BestLine
from cardgames.games.eight_off.solver.verdict import Verdict
from cardgames.games.eight_off.state import State
from cardgames.storage import records
from cardgames.storage.records import Known
from cardgames.system.search_process import Urgency
from cardgames.ui.base.names import deal_name
from cardgames.ui.base.requests import PlayAgain
from cardgames.ui.base.services import Services
from cardgames.ui.games.eight_off.graph import Graph
from cardgames.ui.games.eight_off.line_fetcher import Adviser
from cardgames.ui.games.eight_off.options import PlayBoard
from cardgames.ui.games.eight_off.par import ParFinder, moves_beside_par
from cardgames.ui.games.eight_off.presenter import EightOffPresenter
from cardgames.ui.games.eight_off.retry import SolvedRetry
from cardgames.ui.games.eight_off.words import aim_text, cost_text, grade_names
from cardgames.ui.i18n import SEPARATOR, capitalised, number, tr
from cardgames.ui.play.searches import Search
from cardgames.ui.screens.replay import ReplayScreen
from cardgames.ui.widgets.builders import STRETCH, Choice, Part, button, row, with_role
from cardgames.ui.widgets.theme import colours, rem


class ReviewScreen(ReplayScreen[State]):
    def __init__(self, record: Record, services: Services) -> None:
        super().__init__(
            EIGHT_OFF.id, EightOffPresenter(services.preferences), list(moments(EIGHT_OFF, record)), services
        )
        records.note_known(services.store, record, Known.HELPED)
        self.plays = False
        self.needed: list[MovesNeeded | None] = [None] * len(self.moments)
        self.costs: dict[int, Cost] = {}
        self.costliest: list[int] = []
        self._playthrough = Playthrough(EIGHT_OFF, record)
        self._par = ParFinder(self._playthrough, services)
        self._guide, self._search = self._par.guide, Search(services.searches, Urgency.ON_SCREEN)
        self._adviser = Adviser(self._guide, services.searches)
        self._retry: SolvedRetry | None = None
        self._led_to = 0  # the review leads to the worst move, until the player goes elsewhere

    def enter(self) -> None:
        super().enter()
        self._par.keep_up()  # for a result that was saved without it
        self._show_figures()
        self._search.follow(
            partial(move_costs.examine, self._guide, [each.step.state for each in self.moments]), self._learn
        )

    def leave(self) -> None:
        self._search.cancel()
        self._par.stop()
        self._stop_retrying()
        super().leave()

    def redraw(self) -> None:
        super().redraw()
        self._show_figures()

    def title(self) -> str:
        return tr("Review") + SEPARATOR + deal_name(self._playthrough.record, grade_names())

    def summary(self) -> str:
        par = self.needed[0]
        if par and par.verdict is Verdict.LOST:
            return tr("This board could never be won.")
        made, won = moves_beside_par(self._playthrough), RULES.is_over(self._playthrough.state)
        parts = [tr("%Ln move(s)", made) if won else tr("Given up after %Ln move(s)", made)]
        if par and par.moves is not None:
            parts.append(
                tr("par {count}", count=number(par.moves))
                if par.proven
                else tr("par at most {count}", count=number(par.moves))
            )
        if not all(self.needed):
            parts.append(tr("Checking every move…"))
        elif not self.costliest and all(each and each.proven for each in self.needed):
            parts.append(tr("No move was wasted."))
        return SEPARATOR.join(parts)

    def new_timeline(self) -> Graph:
        self.graph = Graph(len(self.moments), rem(6 if self.page.height() >= 600 else 3.7))
        return self.graph

    def under_summary(self) -> list[Part]:
        self._links = [
            with_role(button(Choice("", partial(self._go_to_costly, place))), "link")
            for place in range(move_costs.COSTLIEST)
        ]
        line = row(*self._links, STRETCH, spacing=16)
        line.addStrut(rem(1.4))
        return [line]

    def buttons(self) -> list[QWidget]:
        play = with_role(QPushButton(tr("Play")), "menu")
        menu, start = QMenu(play), partial(self.services.play, EIGHT_OFF.id)
        menu.addAction(tr("Play this deal again"), lambda: start(PlayAgain(self._playthrough.record)))
        self._play_here = menu.addAction(tr("Play from here"), lambda: start(PlayBoard(self._state)))
        play.setMenu(menu)
        return [play]

    def describe(self) -> None:
        """The move that was made from here, if it cost something. The best one stays hidden, to be looked for."""
        self._stop_retrying()
        self._play_here.setEnabled(not RULES.is_over(self._state))
        cost = self.costs.get(self.shown)
        if cost and cost.moves and cost.proven:
            if self.shown in self.costliest:
                self.transport.set_playing(False)
            self.page.view.highlights.show_hint(None, instead_of=self._played)
            text = tr(
                "Here you played {move}, which {cost}.",
                move=self.presenter.move_text(self._played),
                cost=cost_text(cost),
            )
            self.page.say(
                text,
                [
                    Choice(tr("Try again"), partial(self._try_again, cost)),
                    Choice(tr("Show the best"), self._show_best),
                ],
            )
        elif last := self.costs.get(self.shown - 1):
            move = self.presenter.move_text(self.moments[self.shown].step.moves[0])
            self.page.say(f"{capitalised(move)}: {cost_text(last)}", lasting=True)
        else:
            super().describe()

    @property
    def _state(self) -> State:
        return self.moments[self.shown].step.state

    @property
    def _played(self) -> Move:
        return self.moments[self.shown + 1].step.moves[0]

    def _learn(self, found: tuple[State, BestLine]) -> None:
        self._guide.learn(*found)
        self._show_figures()

    def _show_figures(self) -> None:
        before = self.costs
        self.needed = [
            known if known and known.proven else self._guide.needed(moment.step.state)
            for known, moment in zip(self.needed, self.moments, strict=True)
        ]
        self.costs = move_costs.costs(self.moments, self.needed)
        self.costliest = move_costs.costliest(self.moments, self.costs)
        self.graph.show_figures(self.needed, self.costs)
        self.summary_label.setText(self.summary())
        for link in self._links:
            link.hide()
        for link, at in zip(self._links, self.costliest, strict=False):
            cost = tr("loses") if self.costs[at].moves == inf else f"+{number(self.costs[at].moves)}"
            link.setText(
                tr("Move {count}: {cost}", count=number(self.moments[at].step.move_count + 1), cost=cost)
            )
            link.setStyleSheet(
                f"color: {colours().danger if self.costs[at].moves == inf else colours().gold}"
            )
            link.show()
        if self._retry or self.page.view.highlights.hint:
            return
        if self.costliest and all(self.needed) and self.shown == self._led_to and not self.transport.playing:
            self._led_to = self.costliest[0]
            self.timeline.setValue(self._led_to)
        if any(before.get(at) != self.costs.get(at) for at in (self.shown - 1, self.shown)):
            self.describe()

    def _go_to_costly(self, place: int) -> None:
        self.transport.set_playing(False)
        self.timeline.setValue(self.costliest[place])

    def _try_again(self, cost: Cost) -> None:
        self.transport.set_playing(False)
        self._stop_retrying()
        self._retry = SolvedRetry(self.page, self._adviser, self._state, cost, self._show_best)

    def _stop_retrying(self) -> None:
        if self._retry:
            self._retry.stop()
            self._retry = None

    def _show_best(self) -> None:
        self._stop_retrying()
        self.transport.set_playing(False)
        self.page.view.table.show_state(self._state)
        hint = explain(self._state, self._guide.moves(self._state))
        text = (
            tr("Best: {move}.", move=self.presenter.move_text(hint.move))
            + " "
            + aim_text(hint.aim, self._state)
        )
        self.page.point_out(hint.move, text, instead_of=self._played)
