"""A replay of Eight Off that marks each move that threw the win away."""

from functools import partial
from operator import methodcaller

from PySide6.QtWidgets import QWidget

from cardgames.core.playthrough import moments
from cardgames.core.record import Record
from cardgames.games.eight_off.game import EIGHT_OFF
from cardgames.games.eight_off.review import Review, review
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver import Verdict
from cardgames.games.eight_off.state import State
from cardgames.search_process import Urgency
from cardgames.storage import records
from cardgames.storage.records import Known
from cardgames.ui.base.names import deal_name
from cardgames.ui.base.services import Services
from cardgames.ui.games.eight_off.presenter import EightOffPresenter
from cardgames.ui.games.eight_off.words import grade_names
from cardgames.ui.i18n import NOTHING, SEPARATOR, number, tr
from cardgames.ui.play.searches import Search
from cardgames.ui.screens.replay import ReplayScreen
from cardgames.ui.widgets.builders import Choice, button


class ReviewScreen(ReplayScreen[State]):
    def __init__(self, record: Record, services: Services) -> None:
        super().__init__(
            EIGHT_OFF.id, EightOffPresenter(services.preferences), list(moments(EIGHT_OFF, record)), services
        )
        self.plays = False
        records.note_known(services.store, record, Known.HELPED)
        self.findings: Review | None = None
        self._record, self._search = record, Search(services.searches, Urgency.ON_SCREEN)

    def enter(self) -> None:
        super().enter()
        if not self.findings:
            self._search.ask(partial(review, self._record), self._show_findings)

    def leave(self) -> None:
        self._search.cancel()
        super().leave()

    def title(self) -> str:
        return tr("Review") + SEPARATOR + deal_name(self._record, grade_names())

    def summary(self) -> str:
        findings = self.findings
        if not findings:
            return tr("Checking every move…") + "\n"
        if findings.mistakes:
            verdict = tr("%Ln move(s) threw the win away.", len(findings.mistakes))
        elif findings.verdicts[0] is Verdict.LOST:
            verdict = tr("This board could never be won.")
        else:
            verdict = tr("No move threw the win away.")
        figures = {
            "yours": number(findings.moves),
            "best": NOTHING if findings.best is None else number(findings.best),
        }
        if RULES.is_over(self.moments[-1].step.state):
            counts = tr("Your moves: {yours}. Best line found: {best}. (Foundation moves aside.)", **figures)
        else:
            counts = tr(
                "Your moves so far: {yours}. Shortest win found: {best}. (Foundation moves aside.)", **figures
            )
        return f"{verdict}\n{counts}"

    def buttons(self) -> list[QWidget]:
        self._next_mistake = button(Choice(tr("Next mistake"), self._go_to_next_mistake))
        self._play_here = button(Choice(tr("Play from here"), self._play_from_here))
        return [self._next_mistake, self._play_here]

    def describe(self) -> None:
        mistakes = self.findings.mistakes if self.findings else {}
        if self.findings:
            self.timeline.mark([verdict is Verdict.LOST for verdict in self.findings.verdicts], mistakes)
        self._play_here.setEnabled(not RULES.is_over(self.moments[self.shown].step.state))
        self._next_mistake.setEnabled(bool(mistakes.keys() - {self.shown}))
        mistake = mistakes.get(self.shown)
        if mistake is None:
            super().describe()
            return
        self.transport.set_playing(False)
        played, better = map(self.presenter.move_text, mistake)
        text = tr("The losing move: {played}. Better: {better}.", played=played, better=better)
        self.page.point_out(mistake.better, text, instead_of=mistake.played)

    def _show_findings(self, findings: Review) -> None:
        self.findings = findings
        self.summary_label.setText(self.summary())
        if findings.mistakes and self.shown == 0 and not self.transport.playing:
            self.timeline.setValue(min(findings.mistakes))
        self.describe()

    def _go_to_next_mistake(self) -> None:
        if self.findings:
            self.transport.set_playing(False)
            later = [at for at in self.findings.mistakes if at > self.shown]
            self.timeline.setValue(min(later or self.findings.mistakes))

    def _play_from_here(self) -> None:
        self.services.navigator.play.emit(
            EIGHT_OFF.id, methodcaller("play_board", self.moments[self.shown].step.state)
        )
