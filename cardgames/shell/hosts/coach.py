"""The solver at the player's side: the indicator, Hint, and the way back."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from cardgames.core.record import Act
from cardgames.games.eight_off.state import State
from cardgames.games.eight_off.verdict import Verdict
from cardgames.i18n import tr
from cardgames.play.session import Session
from cardgames.play.worker import Worker
from cardgames.shell.play_page import PlayPage
from cardgames.shell.services import Services
from cardgames.shell.widgets import Choice

if TYPE_CHECKING:
    from cardgames.games.eight_off.advice import Guide, Hint


class Coach(QObject):
    verdictChanged = Signal()

    def __init__(self, parent: QObject, page: PlayPage, services: Services) -> None:
        super().__init__(parent)
        self._page, self._preferences = page, services.preferences
        self._session: Session[State] | None = None
        self._judge, self._adviser = Worker(self), Worker(self)
        self._verdict: Verdict | None = None  # of this position, once the player has been told
        self._preferences.changed.connect(self._setting_changed)
        page.status.indicator.clicked.connect(self._toggle_indicator)

    @property
    def indicator(self) -> str:
        return (self._verdict or "checking") if self._preferences.now.indicator else "off"

    @property
    def known_lost(self) -> bool:
        return self._verdict is Verdict.LOST

    def watch(self, session: Session[State] | None) -> None:
        """The position has changed: every answer about the one before is dropped."""
        self._session, self._verdict = session, None
        self._judge.cancel()
        self._adviser.cancel()
        self._judge_position()

    def close(self) -> None:
        self._judge.stop()
        self._adviser.stop()

    def hint(self) -> None:
        if self._session:
            self._adviser.ask(partial(self._guide.hint, self._session.state), self._show_hint)

    def rewind(self, then: Callable[[], None] = lambda: None) -> None:
        """Back to the last winnable position, which may be this one."""
        from cardgames.games.eight_off.review import steps_back_to_winnable

        if self._session:
            self._adviser.ask(
                partial(steps_back_to_winnable, self._session.game.step), partial(self._go_back, then)
            )

    @cached_property
    def _guide(self) -> "Guide":
        from cardgames.games.eight_off.advice import Guide

        return Guide()

    def _toggle_indicator(self) -> None:
        self._preferences.set("indicator", not self._preferences.now.indicator)

    def _setting_changed(self, name: str) -> None:
        if name == "indicator":
            self._judge.cancel()
            self._judge_position()

    def _judge_position(self) -> None:
        if self._session and self._preferences.now.indicator:
            from cardgames.games.eight_off.solver import decide

            state = self._session.state
            self._judge.ask(lambda cancelled: decide(state, cancelled=cancelled), self._show_verdict)

    def _show_verdict(self, verdict: Verdict) -> None:
        if self._session and verdict is Verdict.LOST:
            if self._session.record.unaided:
                self._session.note_help(Act.WARNED)
            self._page.announce(tr("This position cannot be won."))
        self._learn(verdict)

    def _learn(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self.verdictChanged.emit()

    def _show_hint(self, answer: "Hint | Verdict") -> None:
        from cardgames.shell.hosts.hint_words import hint_text

        if not self._session or self._session.paused:
            return
        self._session.note_help(Act.HINT)
        if not isinstance(answer, Verdict):
            self._page.point_out(answer.move, hint_text(answer))
        elif answer is Verdict.LOST:
            back = Choice(tr("Back to the last winnable position"), self.rewind)
            self._page.say(
                tr("This position cannot be won."), [back] * self._session.game.can_undo, lasting=True
            )
            self._learn(answer)
        else:
            self._page.say(tr("This board is beyond the solver’s limit, so there is no hint."))

    def _go_back(self, then: Callable[[], None], steps: int | None) -> None:
        if steps is None:
            self._page.say(tr("No way to win this board was found, even from its start."), lasting=True)
            return
        if self._session and steps:
            self._session.rewind(steps)
            self._page.say(tr("Went back %Ln move(s). From here the game can be won.", steps))
        then()
