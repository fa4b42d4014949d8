"""A replay of Eight Off that marks each move that threw the win away."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from cardgames.core.playthrough import moments
from cardgames.core.record import Record
from cardgames.games.eight_off.review import Review, review
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver import Verdict
from cardgames.games.eight_off.state import State
from cardgames.i18n import number, tr
from cardgames.play.worker import Worker
from cardgames.scene.presenter import Presenter
from cardgames.shell.hosts.replay import Replay
from cardgames.shell.names import NOTHING, SEPARATOR, deal_name
from cardgames.shell.play_page import PlayPage
from cardgames.shell.widgets import Choice, button


class ReviewReplay(Replay[State]):
    def __init__(
        self, presenter: Presenter[State], page: PlayPage, record: Record, play_from: Callable[[State], None]
    ) -> None:
        title = tr("Review") + SEPARATOR + deal_name(record)
        super().__init__(
            presenter, page, list(moments(RULES, record)), title, tr("Checking every move…") + "\n"
        )
        self._record = record
        self._worker = Worker(self)
        self.findings: Review | None = None
        self._next_mistake = button(Choice(tr("Next mistake"), self._go_to_next_mistake))
        self._next_mistake.setEnabled(False)
        self._play_here = button(
            Choice(tr("Play from here"), lambda: play_from(self._moments[self._shown].step.state))
        )

    def leave(self) -> None:
        self._worker.stop()
        super().leave()

    def _buttons(self) -> list[QWidget]:
        return [self._next_mistake, self._play_here]

    def _start(self) -> None:
        self._worker.ask(partial(review, self._record), self._show_findings)

    def _show_findings(self, findings: Review) -> None:
        self.findings = findings
        self.timeline.mark([verdict is Verdict.LOST for verdict in findings.verdicts], findings.mistakes)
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
        if RULES.is_over(self._moments[-1].step.state):
            counts = tr("Your moves: {yours}. Best line found: {best}. (Foundation moves aside.)", **figures)
        else:
            counts = tr(
                "Your moves so far: {yours}. Shortest win found: {best}. (Foundation moves aside.)", **figures
            )
        self.summary.setText(f"{verdict}\n{counts}")
        if findings.mistakes and self._shown == 0 and not self.transport.playing:
            self.timeline.setValue(min(findings.mistakes))
        self._caption()

    def _go_to_next_mistake(self) -> None:
        if self.findings:
            self.transport.set_playing(False)
            later = [at for at in self.findings.mistakes if at > self._shown]
            self.timeline.setValue(min(later or self.findings.mistakes))

    def _caption(self) -> None:
        self._play_here.setEnabled(not RULES.is_over(self._moments[self._shown].step.state))
        mistakes = self.findings.mistakes if self.findings else {}
        self._next_mistake.setEnabled(bool(mistakes.keys() - {self._shown}))
        mistake = mistakes.get(self._shown)
        if mistake is None:
            super()._caption()
            return
        self.transport.set_playing(False)
        played, better = map(self._presenter.move_text, mistake)
        text = tr("The losing move: {played}. Better: {better}.", played=played, better=better)
        self._page.point_out(mistake.better, text, instead_of=mistake.played)
