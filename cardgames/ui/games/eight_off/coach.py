"""The solver at the player's side: the indicator, Hint, and the way back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from cardgames.core.record import Act
from cardgames.games.eight_off.advice import Guide, Hint, advise
from cardgames.games.eight_off.review import steps_back_to_winnable
from cardgames.games.eight_off.solver import Verdict, decide
from cardgames.games.eight_off.state import State
from cardgames.ui.base.services import Services
from cardgames.ui.games.eight_off.words import hint_text
from cardgames.ui.i18n import tr
from cardgames.ui.play.searches import Search
from cardgames.ui.play.session import Session
from cardgames.ui.widgets.builders import Choice


class Coach(QObject):
    verdictChanged = Signal()

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent)
        self._page, self._preferences = services.page, services.preferences
        self._session: Session[State] | None = None
        self._judge, self._adviser = Search(services.searches), Search(services.searches)
        self._guide = Guide()
        self._verdict: Verdict | None = None  # of this position, once the player has been told

    @property
    def indicator(self) -> str:
        return (self._verdict or "checking") if self._preferences.get("indicator") else "off"

    @property
    def known_lost(self) -> bool:
        return self._verdict is Verdict.LOST

    def watch(self, session: Session[State] | None) -> None:
        """The position has changed: every answer about the one before is dropped."""
        self._session, self._verdict = session, None
        self._adviser.cancel()
        self.judge_position()

    def hint(self) -> None:
        if self._session:
            self._adviser.ask(partial(advise, self._guide, self._session.state), self._show_hint)

    def rewind(self, then: Callable[[], None] = lambda: None) -> None:
        """Back to the last winnable position, which may be this one."""
        if self._session:
            line = [step.state for step in self._session.playthrough.line]
            self._adviser.ask(partial(steps_back_to_winnable, line), partial(self._go_back, then))

    def toggle_indicator(self) -> None:
        self._preferences.set("indicator", not self._preferences.get("indicator"))

    def judge_position(self) -> None:
        self._judge.cancel()
        if self._session and self._preferences.get("indicator"):
            self._judge.ask(partial(decide, self._session.state), self._show_verdict)

    def _show_verdict(self, verdict: Verdict) -> None:
        if self._session and verdict is Verdict.LOST:
            if self._session.record.unaided:
                self._session.note_help(Act.WARNED)
            self._page.announce(tr("This position cannot be won."))
        self._learn(verdict)

    def _learn(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self.verdictChanged.emit()

    def _show_hint(self, advice: tuple[Guide, Hint | Verdict]) -> None:
        self._guide, answer = advice
        if not self._session:
            return
        self._session.note_help(Act.HINT)
        if not isinstance(answer, Verdict):
            self._page.point_out(answer.move, hint_text(answer))
        elif answer is Verdict.LOST:
            back = Choice(tr("Back to the last winnable position"), self.rewind)
            self._page.say(
                tr("This position cannot be won."), [back] * self._session.playthrough.can_undo, lasting=True
            )
            self._learn(answer)
        else:
            self._page.say(tr("This board is beyond the solver’s limit, so there is no hint."))

    def _go_back(self, then: Callable[[], None], steps: int | None) -> None:
        if steps is None:
            self._page.say(tr("No way to win this board was found, even from its start."), lasting=True)
            return
        if self._session and steps:
            self._session.go_to(self._session.playthrough.position - steps, as_help=True)
            self._page.say(tr("Went back %Ln move(s). From here the game can be won.", steps))
        then()
