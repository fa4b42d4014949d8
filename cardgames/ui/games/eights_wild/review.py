"""8s Wild's side of the review: the simulated player says how many points each decision gave away."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QComboBox, QWidget

from cardgames.core.moves import Move
from cardgames.core.playthrough import Moment
from cardgames.core.record import Act, Entry
from cardgames.games.eights_wild import results
from cardgames.games.eights_wild.coach.review import COSTLIEST, Decision, Review, weigh
from cardgames.games.eights_wild.state import State
from cardgames.ui.base.names import deal_name
from cardgames.ui.base.services import Services
from cardgames.ui.games.eights_wild import coach_words
from cardgames.ui.games.eights_wild.par_replay import ParReplay
from cardgames.ui.games.eights_wild.presenter import WildPresenter
from cardgames.ui.games.eights_wild.words import round_name
from cardgames.ui.i18n import SEPARATOR, number, tr
from cardgames.ui.play.analyst import Analyst
from cardgames.ui.screens.retry import Retry
from cardgames.ui.screens.review import Comment, CostlyMove, Reviewer
from cardgames.ui.widgets.builders import Choice, button, with_role
from cardgames.ui.widgets.table_page import TablePage
from cardgames.ui.widgets.theme import colours
from cardgames.ui.widgets.timeline import Timeline


class WildReviewer(Reviewer[State]):
    """Shows one round at a time."""

    counts_as = results.REVIEW_COUNTS_AS
    most_links, link_spacing = COSTLIEST, 12

    def __init__(
        self, analyst: Analyst[results.RoundsAnalysis], round_number: int, services: Services
    ) -> None:
        super().__init__(analyst.analysis.playthrough.record, WildPresenter(), services)
        self._analyst, self._analysis = analyst, analyst.analysis
        self._choose_round(round_number)
        analyst.learnt.connect(self.learnt)

    def start(self) -> None:
        self._analysis.wanted_first = self._round_number
        if self._review is None:
            self._analyst.start_afresh()

    def has_judged_all(self) -> bool:
        return self._review is not None

    def deal_name(self) -> str:
        return deal_name(self.record)

    def summary(self) -> str:
        made = self._review
        if made is None:
            return tr("Checking every move…")
        split, captions = coach_words.split_of(made), coach_words.parts_of_the_difference()
        parts = [
            f"{captions[part][0]} {split[part]}" for part in split if part != "unplayed" or made.unplayed
        ]
        totals = tr("You {points}, par {par}", points=number(made.points), par=number(made.par.points))
        if not made.decisions:
            parts.append(tr("No costly decision."))
        return SEPARATOR.join([totals, *parts])

    def costliest(self) -> list[CostlyMove]:
        moves = []
        for at, decision in self._decisions.items():
            cost = coach_words.estimate(-decision.cost)
            tooltip = tr("Move {count}: {cost}", count=number(at + 1), cost=cost)
            moves.append(CostlyMove(at, cost, colours().gold, tooltip))
        return moves

    def links_caption(self) -> str:
        return tr("Costliest:")

    def comment(self, at: int) -> Comment | None:
        decision = self._decisions.get(at)
        if decision is None:
            return None
        move, points = self.presenter.move_text(decision.played), coach_words.roughly(decision.cost)
        return Comment(
            tr("Here you played {move}, which cost about {points}.", move=move, points=points),
            decision.played,
        )

    def better_move(self, at: int) -> tuple[Move, str]:
        decision = self._decisions[at]
        return decision.better, coach_words.reason_text(decision.reason)

    def retry(self, at: int, show_best: Callable[[], None]) -> Retry[State]:
        return _WeighedRetry(self.services.page, self.moments[at].step.state, self._decisions[at], show_best)

    def new_timeline(self) -> Timeline:
        self._timeline = _MarkedTimeline(len(self.moments))
        return self._timeline

    def buttons(self, shown_state: Callable[[], State]) -> list[QWidget]:
        self._watch_button = button(Choice(tr("Watch par"), self._watch_par))
        return [self._watch_button]

    def beside_timeline(self) -> list[QWidget]:
        if len(self._analysis.rounds) == 1:
            return []
        rounds = with_role(QComboBox(), "compact")
        rounds.setAccessibleName(tr("Round"))
        rounds.addItems([round_name(each.start.round_number) for each in self._analysis.rounds])
        rounds.setCurrentIndex(self._round_number - 1)
        rounds.activated.connect(lambda at: self._turn_to(at + 1))
        return [rounds]

    def update_widgets(self) -> None:
        self._watch_button.setEnabled(self.has_judged_all())
        self._timeline.show_costs({at: each.cost for at, each in self._decisions.items()})

    @property
    def _review(self) -> Review | None:
        return self._analysis.review_of(self._round_number)

    @property
    def _decisions(self) -> dict[int, Decision]:
        """The costly ones by their moments, the worst first."""
        return {each.index: each for each in self._review.decisions} if self._review else {}

    def _choose_round(self, round_number: int) -> None:
        self._round_number = round_number
        start, *steps = self._analysis.rounds[round_number - 1].steps
        self.moments = [
            Moment(None, start),
            *(Moment(Entry(0, Act.MOVE, step.moves), step) for step in steps),
        ]

    def _turn_to(self, round_number: int) -> None:
        self._choose_round(round_number)
        self.start()
        self.turned.emit()

    def _watch_par(self) -> None:
        if made := self._review:
            self.services.navigator.push.emit(ParReplay(self.moments[0].step.state, made.par, self.services))


class _WeighedRetry(Retry[State]):
    """Try again, with the move judged by the simulated player."""

    def __init__(
        self, page: TablePage, state: State, decision: Decision, show_best: Callable[[], None]
    ) -> None:
        self._decision = decision
        super().__init__(page, state, show_best)

    def judge(self, move: Move, after: State) -> None:
        weighed = weigh(self.state, move)
        if move == self._decision.better:
            self.approve(tr("Yes.") + " " + coach_words.reason_text(self._decision.reason))
        elif weighed is None:
            self.approve(tr("Yes: that is about as good as the best."))
        elif weighed.cost < self._decision.cost:
            self.disapprove(
                tr("Better, but it still costs about {points}.", points=coach_words.roughly(weighed.cost))
            )
        else:
            self.disapprove(
                tr("No better: it costs about {points}.", points=coach_words.roughly(weighed.cost))
            )


class _MarkedTimeline(Timeline):
    """With a stroke at each costly decision, as long as its cost."""

    def __init__(self, moments: int) -> None:
        super().__init__(moments)
        self._costs: dict[int, int] = {}

    def show_costs(self, costs: dict[int, int]) -> None:
        self._costs = costs
        self.update()

    def draw_track(self, painter: QPainter) -> None:
        super().draw_track(painter)
        painter.setPen(QPen(QColor(colours().gold), 4))
        for at, cost in self._costs.items():
            reach = QPointF(0, 7 + 7 * cost / max(self._costs.values()))
            painter.drawLine(QLineF(self.point_of(at) - reach, self.point_of(at) + reach))
