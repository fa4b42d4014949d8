"""Eight Off's side of the review: the solver says how many moves each of the player's wasted."""

from collections.abc import Callable
from functools import partial
from math import inf

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from cardgames.core.moves import Move
from cardgames.core.playthrough import Playthrough, moments
from cardgames.core.record import Record
from cardgames.games.eight_off import results
from cardgames.games.eight_off.coach import move_costs
from cardgames.games.eight_off.coach.aims import aim_of
from cardgames.games.eight_off.coach.known_lines import KnownLines, MovesNeeded
from cardgames.games.eight_off.coach.move_costs import Cost
from cardgames.games.eight_off.game import EIGHT_OFF
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver.par import BestLine
from cardgames.games.eight_off.solver.verdict import Verdict
from cardgames.games.eight_off.state import State
from cardgames.system.search_process import Urgency
from cardgames.ui.base.names import deal_name
from cardgames.ui.base.requests import PlayAgain
from cardgames.ui.base.services import Services
from cardgames.ui.games.eight_off.coach_words import aim_text, cost_text
from cardgames.ui.games.eight_off.line_fetcher import LineFetcher
from cardgames.ui.games.eight_off.options import PlayBoard
from cardgames.ui.games.eight_off.presenter import EightOffPresenter
from cardgames.ui.games.eight_off.retry import SolvedRetry
from cardgames.ui.games.eight_off.review_graph import Graph
from cardgames.ui.games.eight_off.words import grade_names
from cardgames.ui.i18n import SEPARATOR, capitalised, number, tr
from cardgames.ui.play.searches import Search
from cardgames.ui.screens.review import Comment, CostlyMove, Reviewer
from cardgames.ui.widgets.builders import with_role
from cardgames.ui.widgets.theme import colours, rem


class EightOffReviewer(Reviewer[State]):
    counts_as = results.REVIEW_COUNTS_AS
    most_links, link_spacing = move_costs.COSTLIEST, 16

    def __init__(self, record: Record, services: Services, known_lines: KnownLines | None = None) -> None:
        super().__init__(record, EightOffPresenter(services.preferences), services)
        self.moments = list(moments(EIGHT_OFF, record))
        self.needed: list[MovesNeeded | None] = [None] * len(self.moments)
        """For each moment, the moves that a win still needs from there."""
        self.costs: dict[int, Cost] = {}
        self._states = [moment.step.state for moment in self.moments]
        self._playthrough = Playthrough(EIGHT_OFF, record)
        analysis = results.ParAnalysis(self._playthrough, known_lines)
        self._analyst = services.analyst(analysis, Urgency.AHEAD_OF_NEED)
        self._known_lines = analysis.known_lines
        self._search = Search(services.searches, Urgency.ON_SCREEN)

    def start(self) -> None:
        self._analyst.keep_up()  # the result may have been saved without its par
        self._judge()
        self._search.follow(partial(move_costs.examine, self._known_lines, self._states), self._learn)

    def stop(self) -> None:
        self._search.cancel()
        self._analyst.stop_unless_played_out()

    def has_judged_all(self) -> bool:
        return all(self.needed)

    def deal_name(self) -> str:
        return deal_name(self.record, grade_names())

    def summary(self) -> str:
        par = self.needed[0]
        if par and par.verdict is Verdict.LOST:
            return tr("This board could never be won.")
        made, won = results.moves_beside_par(self._playthrough), RULES.is_over(self._playthrough.state)
        parts = [tr("%Ln move(s)", made) if won else tr("Given up after %Ln move(s)", made)]
        if par and par.moves is not None:
            parts.append(
                tr("par {count}", count=number(par.moves))
                if par.proven
                else tr("par at most {count}", count=number(par.moves))
            )
        if not self.has_judged_all():
            parts.append(tr("Checking every move…"))
        elif not self.costliest() and all(each and each.proven for each in self.needed):
            parts.append(tr("No move was wasted."))
        return SEPARATOR.join(parts)

    def costliest(self) -> list[CostlyMove]:
        return [self._costly_move(at) for at in move_costs.costliest(self.moments, self.costs)]

    def comment(self, at: int) -> Comment | None:
        """On the move about to be made if it is a proven mistake, or else on the move just made."""
        cost = self.costs.get(at)
        if cost and cost.moves and cost.proven:
            mistake = self._played(at)
            text = tr(
                "Here you played {move}, which {cost}.",
                move=self.presenter.move_text(mistake),
                cost=cost_text(cost),
            )
            return Comment(text, mistake)
        if cost := self.costs.get(at - 1):
            return Comment(
                f"{capitalised(self.presenter.move_text(self._played(at - 1)))}: {cost_text(cost)}"
            )
        return None

    def better_move(self, at: int) -> tuple[Move, str]:
        state = self._states[at]
        line = self._known_lines.moves(state)
        best = tr("Best: {move}.", move=self.presenter.move_text(line[0]))
        return line[0], f"{best} {aim_text(aim_of(state, line), state)}"

    def retry(self, at: int, show_best: Callable[[], None]) -> SolvedRetry:
        lines = LineFetcher(self._known_lines, self.services.searches)
        return SolvedRetry(self.services.page, lines, self._states[at], self.costs[at], show_best)

    def new_timeline(self) -> Graph:
        self._graph = Graph(len(self.moments), rem(6 if self.services.page.height() >= 600 else 3.7))
        return self._graph

    def buttons(self, shown_state: Callable[[], State]) -> list[QWidget]:
        button = with_role(QPushButton(tr("Play")), "menu")
        menu, play = QMenu(button), partial(self.services.play, EIGHT_OFF.id)
        menu.addAction(tr("Play this deal again"), lambda: play(PlayAgain(self.record)))
        from_here = menu.addAction(tr("Play from here"), lambda: play(PlayBoard(shown_state())))
        menu.aboutToShow.connect(lambda: from_here.setEnabled(not RULES.is_over(shown_state())))
        button.setMenu(menu)
        return [button]

    def update_widgets(self) -> None:
        self._graph.show_figures(self.needed, self.costs)

    def _played(self, at: int) -> Move:
        return self.moments[at + 1].step.moves[0]

    def _costly_move(self, at: int) -> CostlyMove:
        wasted, count = self.costs[at].moves, number(self.moments[at].step.move_count + 1)
        cost, colour = (
            (tr("loses"), colours().danger) if wasted == inf else (f"+{number(wasted)}", colours().gold)
        )
        return CostlyMove(at, tr("Move {count}: {cost}", count=count, cost=cost), colour)

    def _learn(self, found: tuple[State, BestLine]) -> None:
        self._known_lines.learn(*found)
        self._judge()
        self.learnt.emit()

    def _judge(self) -> None:
        self.needed = [
            known if known and known.proven else self._known_lines.needed(state)
            for known, state in zip(self.needed, self._states, strict=True)
        ]
        self.costs = move_costs.costs(self.moments, self.needed)
