"""A replay of 8s Wild that stops at the decisions that cost most."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QComboBox, QWidget

from cardgames.core.moves import Move
from cardgames.core.playthrough import Moment
from cardgames.core.record import Act, Entry
from cardgames.games.eights_wild.coach.review import COSTLIEST, Decision, weigh
from cardgames.games.eights_wild.game import EIGHTS_WILD
from cardgames.games.eights_wild.state import State
from cardgames.storage import records
from cardgames.storage.records import Known
from cardgames.ui.base.names import deal_name
from cardgames.ui.base.screen import Connections
from cardgames.ui.base.services import Services
from cardgames.ui.games.eights_wild import coaching
from cardgames.ui.games.eights_wild.par_replay import ParReplay
from cardgames.ui.games.eights_wild.presenter import WildPresenter
from cardgames.ui.games.eights_wild.reviews import Reviews
from cardgames.ui.games.eights_wild.words import round_name
from cardgames.ui.i18n import SEPARATOR, number, tr
from cardgames.ui.screens.replay import ReplayScreen
from cardgames.ui.screens.retry import Retry
from cardgames.ui.widgets.builders import STRETCH, Choice, Part, button, label, link, row, with_role
from cardgames.ui.widgets.table_page import TablePage
from cardgames.ui.widgets.theme import colours, rem
from cardgames.ui.widgets.timeline import Timeline


class ReviewScreen(ReplayScreen[State]):
    """Of one round at a time."""

    def __init__(self, reviews: Reviews, round_number: int, services: Services) -> None:
        self._reviews, self._round = reviews, round_number
        super().__init__(EIGHTS_WILD.id, WildPresenter(), self._moments(), services)
        records.note_known(services.store, reviews.playthrough.record, Known.LOOKED_BACK)
        self.plays = False
        self.decisions: dict[int, Decision] = {}
        """By the moment before each, the costliest first."""
        self._connections = Connections()
        self._retry: _Retry | None = None

    def enter(self) -> None:
        super().enter()
        self._connections.add(self._reviews.found, self._show_review)
        self._reviews.keep_up(self._round)
        self._show_review()

    def leave(self) -> None:
        self._connections.drop()
        self._stop_retrying()
        super().leave()

    def redraw(self) -> None:
        super().redraw()
        self._show_review()

    def title(self) -> str:
        return tr("Review") + SEPARATOR + deal_name(self._reviews.playthrough.record)

    def summary(self) -> str:
        made = self._reviews.of(self._round)
        if made is None:
            return tr("Checking every move…")
        split, captions = coaching.split_of(made), coaching.parts_of_the_difference()
        parts = [
            f"{captions[part][0]} {split[part]}" for part in split if part != "unplayed" or made.unplayed
        ]
        totals = tr("You {points}, par {par}", points=number(made.points), par=number(made.par.points))
        return SEPARATOR.join([totals, *parts, *[tr("No costly decision.")] * (not made.decisions)])

    def new_timeline(self) -> Timeline:
        self._marks = _MarkedTimeline(len(self.moments))
        return self._marks

    def under_summary(self) -> list[Part]:
        self._links = [link(Choice("", partial(self._go_to_costly, place))) for place in range(COSTLIEST)]
        self._costliest = label(tr("Costliest:"), "muted")
        line = row(self._costliest, *self._links, STRETCH, spacing=12)
        line.addStrut(rem(1.4))
        return [line]

    def buttons(self) -> list[QWidget]:
        self._watch = button(Choice(tr("Watch par"), self._watch_par))
        return [self._watch]

    def beside_timeline(self) -> list[QWidget]:
        if len(self._reviews.rounds) == 1:
            return []
        rounds = with_role(QComboBox(), "compact")
        rounds.setAccessibleName(tr("Round"))
        rounds.addItems([round_name(each.start.round_number) for each in self._reviews.rounds])
        rounds.setCurrentIndex(self._round - 1)
        rounds.activated.connect(lambda at: self._turn_to(at + 1))
        return [rounds]

    def describe(self) -> None:
        """The better move stays hidden until it is asked for, so that it can be looked for."""
        self._stop_retrying()
        decision = self.decisions.get(self.shown)
        if decision is None:
            super().describe()
            return
        self.transport.set_playing(False)
        self.page.view.highlights.show_hint(None, instead_of=decision.played)
        text = tr(
            "Here you played {move}, which cost about {points}.",
            move=self.presenter.move_text(decision.played),
            points=coaching.roughly(decision.cost),
        )
        again, best = partial(self._try_again, decision), partial(self._show_best, decision)
        self.page.say(text, [Choice(tr("Try again"), again), Choice(tr("Show the best"), best)])

    def _moments(self) -> list[Moment[State]]:
        start, *steps = self._reviews.rounds[self._round - 1].steps
        return [Moment(None, start), *(Moment(Entry(0, Act.MOVE, step.moves), step) for step in steps)]

    def _turn_to(self, round_number: int) -> None:
        self._round, self.shown, self.decisions = round_number, 0, {}
        self.moments = self._moments()
        self._reviews.keep_up(round_number)
        self.redraw()

    def _show_review(self) -> None:
        made, was_known = self._reviews.of(self._round), bool(self.decisions)
        self.decisions = {each.index: each for each in made.decisions} if made else {}
        self.summary_label.setText(self.summary())
        self._watch.setEnabled(made is not None)
        self._marks.show_costs({at: each.cost for at, each in self.decisions.items()})
        self._costliest.setVisible(bool(self.decisions))
        for unused in self._links[len(self.decisions) :]:
            unused.hide()
        for way, (at, each) in zip(self._links, self.decisions.items(), strict=False):
            way.setText(coaching.estimate(-each.cost))
            way.setToolTip(tr("Move {count}: {cost}", count=number(at + 1), cost=way.text()))
            way.setStyleSheet(f"color: {colours().gold}")
            way.show()
        if self.decisions and not was_known and self.shown == 0 and not self.transport.playing:
            self._go_to_costly(0)

    def _go_to_costly(self, place: int) -> None:
        self.timeline.setValue(list(self.decisions)[place])
        self.page.view.table.show_state(self._state)
        self.describe()

    @property
    def _state(self) -> State:
        return self.moments[self.shown].step.state

    def _try_again(self, decision: Decision) -> None:
        self._retry = _Retry(self.page, self._state, decision, partial(self._show_best, decision))

    def _stop_retrying(self) -> None:
        if self._retry:
            self._retry.stop()
            self._retry = None

    def _show_best(self, decision: Decision) -> None:
        self._stop_retrying()
        self.page.view.table.show_state(self._state)
        better = tr("Better: {move}.", move=self.presenter.move_text(decision.better))
        self.page.point_out(
            decision.better,
            f"{better} {coaching.reason_text(decision.reason, decision.better)}",
            instead_of=decision.played,
        )

    def _watch_par(self) -> None:
        if made := self._reviews.of(self._round):
            self.services.navigator.push.emit(ParReplay(self.moments[0].step.state, made.par, self.services))


class _Retry(Retry[State]):
    def __init__(
        self, page: TablePage, state: State, decision: Decision, show_best: Callable[[], None]
    ) -> None:
        self._decision = decision
        super().__init__(page, state, show_best)

    def judge(self, move: Move, after: State) -> None:
        weighed = weigh(self.state, move)
        if move == self._decision.better:
            self.approve(tr("Yes.") + " " + coaching.reason_text(self._decision.reason, move))
        elif weighed is None:
            self.approve(tr("Yes: that is about as good as the best."))
        elif weighed.cost < self._decision.cost:
            self.disapprove(
                tr("Better, but it still costs about {points}.", points=coaching.roughly(weighed.cost))
            )
        else:
            self.disapprove(tr("No better: it costs about {points}.", points=coaching.roughly(weighed.cost)))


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
