"""The solver at the player's side: the indicator, Hint, the way back, and Show me."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from cardgames.core.record import Act
from cardgames.games.eight_off.advice import Guide, Hint, Purpose
from cardgames.games.eight_off.review import steps_back_to_winnable
from cardgames.games.eight_off.solver import Verdict, decide
from cardgames.games.eight_off.state import HOME, State
from cardgames.i18n import tr
from cardgames.play.session import Session
from cardgames.play.worker import Worker
from cardgames.scene.words import card_name
from cardgames.shell.play_page import PlayPage
from cardgames.shell.services import Services
from cardgames.shell.transport import Transport
from cardgames.shell.widgets import Choice, button, row

_SHOWN_MOVE_MS = 1_100
_SHOWN_HOME_MOVE_MS = 350


def hint_text(hint: Hint) -> str:
    return {
        Purpose.GOES_HOME: tr("The {card} goes to its foundation."),
        Purpose.FREES: tr("Moving the {card} frees the {other}."),
        Purpose.DIGS: tr("Moving the {card} digs toward the {other}."),
        Purpose.FREES_CELL: tr("The {card} goes on the {other}, which frees a cell."),
        Purpose.EMPTIES_COLUMN: tr("Moving the {card} empties its column."),
        Purpose.KING_TO_COLUMN: tr("The {card} takes an empty column."),
        Purpose.BUILDS: tr("The {card} builds on the {other}."),
    }[hint.purpose].format(card=card_name(hint.move.card), other=card_name(hint.card) if hint.card else "")


class Coach(QObject):
    verdictChanged = Signal()

    def __init__(self, parent: QObject, page: PlayPage, services: Services) -> None:
        super().__init__(parent)
        self._page, self._preferences = page, services.preferences
        self._session: Session[State] | None = None
        self._guide = Guide()
        self._judge, self._adviser = Worker(self), Worker(self)
        self._verdict: Verdict | None = None  # of this position, once the player has been told
        self._transport: Transport | None = None
        self._next: Hint | None = None
        self._own_move = False
        self._preferences.changed.connect(self._setting_changed)
        page.view.picker.picked.connect(self._take_over)
        page.status.indicator.clicked.connect(self._toggle_indicator)

    @property
    def busy(self) -> bool:
        return self._judge.busy or self._adviser.busy

    @property
    def indicator(self) -> str:
        return (self._verdict or "checking") if self._preferences.now.indicator else "off"

    @property
    def known_lost(self) -> bool:
        return self._verdict is Verdict.LOST

    @property
    def demonstrating(self) -> bool:
        return self._transport is not None

    def watch(self, session: Session[State] | None) -> None:
        """The position has changed: every answer about the one before is dropped."""
        self._session, self._verdict, self._next = session, None, None
        self._judge.cancel()
        self._adviser.cancel()
        if not (session and self._own_move):
            self._take_over()
        self._judge_position()

    def close(self) -> None:
        self._judge.stop()
        self._adviser.stop()

    def hint(self) -> None:
        if self._session:
            self._adviser.ask(partial(self._guide.hint, self._session.state), self._show_hint)

    def rewind(self) -> None:
        if self._session:
            self._adviser.ask(partial(steps_back_to_winnable, self._session.game.step), self._go_back)

    def demonstrate(self) -> None:
        """Play out the win, from the last position that had one."""
        if self._session and not self._transport:
            self._adviser.ask(
                partial(steps_back_to_winnable, self._session.game.step), self._start_demonstration
            )

    def _toggle_indicator(self) -> None:
        self._preferences.set("indicator", not self._preferences.now.indicator)

    def _setting_changed(self, name: str) -> None:
        if name == "indicator":
            self._judge.cancel()
            self._judge_position()

    def _judge_position(self) -> None:
        if self._session and self._preferences.now.indicator:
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
        self._page.commandsChanged.emit()

    def _show_hint(self, answer: Hint | Verdict) -> None:
        if not self._session or self._session.paused:
            return
        self._session.note_help(Act.HINT)
        if isinstance(answer, Hint):
            self._point_out(answer)
        elif answer is Verdict.LOST:
            back = Choice(tr("Back to the last winnable position"), self.rewind)
            self._page.say(
                tr("This position cannot be won."), [back] * self._session.game.can_undo, lasting=True
            )
            self._learn(answer)
        else:
            self._page.say(tr("This board is beyond the solver’s limit, so there is no hint."))

    def _point_out(self, hint: Hint) -> None:
        self._page.view.highlights.show_hint(hint.move)
        self._page.announce(self._page.view.table.presenter.move_text(hint.move))
        self._page.say(hint_text(hint), lasting=True)

    def _go_back(self, steps: int | None) -> bool:
        if self._session and steps:
            self._session.rewind(steps)
            self._page.say(tr("Went back %Ln move(s). From here the game can be won.", steps))
        elif steps is None:
            self._page.say(tr("No way to win this board was found, even from its start."), lasting=True)
        return steps is not None

    def _start_demonstration(self, steps: int | None) -> None:
        if self._go_back(steps):
            self._transport = Transport(_SHOWN_MOVE_MS, self._step)
            take_over = button(Choice(tr("Take over"), self._take_over))
            self._page.status.show_controls(row(self._transport, take_over))
            self._transport.set_playing(True)
            self._look_ahead()

    def _look_ahead(self) -> None:
        def found(answer: Hint | Verdict) -> None:
            if self._transport and isinstance(answer, Hint):
                self._next = answer
                self._transport.set_interval(
                    _SHOWN_HOME_MOVE_MS if answer.move.to.kind == HOME else _SHOWN_MOVE_MS
                )
                self._point_out(answer)

        if self._session and self._transport:
            self._adviser.ask(partial(self._guide.hint, self._session.state), found)

    def _step(self) -> None:
        if self._session and self._session.paused and self._transport:
            self._transport.set_playing(False)
        elif self._session and self._next:
            self._own_move = True
            try:
                self._session.play(self._next.move)
            finally:
                self._own_move = False
            self._look_ahead()
        elif not self._adviser.busy:
            self._look_ahead()

    def _take_over(self) -> None:
        if self._transport:
            self._transport.set_playing(False)
            self._transport = None
            self._page.status.show_controls(None)
