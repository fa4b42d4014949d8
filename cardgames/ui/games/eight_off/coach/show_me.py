"""Show me: plays a winning line, pointing out each move first, until the player takes over."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut

from cardgames.games.eight_off.coach.aims import Aim
from cardgames.games.eight_off.coach.coach import EightOffCoach
from cardgames.games.eight_off.coach.known_lines import KnownLines
from cardgames.games.eight_off.state import HOME, State
from cardgames.ui.base.services import Services
from cardgames.ui.games.eight_off.coach.line_fetcher import LineFetcher
from cardgames.ui.games.eight_off.coach.sentences import aim_text
from cardgames.ui.i18n import tr
from cardgames.ui.play.session import Session
from cardgames.ui.widgets.builders import Choice, button, row
from cardgames.ui.widgets.transport import Transport

_MOVE_MS, _HOME_MOVE_MS = 1_100, 350


class Demonstration(QObject):
    """Starts as it is made. Any move, pick or undo by the player stops it for good."""

    def __init__(self, session: Session[State], known_lines: KnownLines, services: Services) -> None:
        super().__init__(session)
        page = services.page
        self.running = True
        self._session, self._page = session, page
        self._fetcher = LineFetcher(known_lines, services.searches)
        self._aim: Aim | None = None  # None while the next dig is being searched for
        self._own_move = False
        self._transport = Transport(_MOVE_MS, self._step)
        page.status.show_controls(row(self._transport, button(Choice(tr("Take over"), self.stop))))
        page.picker.picked.connect(self.stop)
        session.stateChanged.connect(self._state_changed)
        session.pausedChanged.connect(self._paused_changed)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self._transport, self.stop)
        self._transport.toggle.setFocus()
        self._transport.set_playing(True)
        self._look_ahead()

    def stop(self) -> None:
        if self.running:
            self.running = False
            self._fetcher.cancel()
            self._transport.set_playing(False)
            self._page.setFocus()
            self._page.status.show_controls(None)

    def hold(self) -> None:
        """Wait until the player presses Play."""
        if self.running:
            self._transport.set_playing(False)

    def _state_changed(self) -> None:
        if self._own_move and not self._session.playthrough.closed:
            self._look_ahead()
        else:
            self.stop()

    def _paused_changed(self) -> None:
        if self.running:
            self.hold()
            self._look_ahead()

    def _look_ahead(self) -> None:
        if self._aim and self._session.state.pile_of(self._aim.card).kind != HOME:
            self._point_out(self._aim)
        else:
            self._aim = None
            self._fetcher.ask(self._session.state, self._take_aim)

    def _take_aim(self) -> None:
        if advice := EightOffCoach(self._fetcher.known_lines).best_known(self._session.state):
            self._aim = advice.reason
            self._point_out(advice.reason)

    def _point_out(self, aim: Aim) -> None:
        if not self._session.phase.waits:
            move = aim.next_move(self._session.state)
            self._transport.set_interval(_HOME_MOVE_MS if move.to.kind == HOME else _MOVE_MS)
            self._page.point_out(move, aim_text(aim))

    def _step(self) -> None:
        if self._aim and not self._session.phase.waits:
            move = self._aim.next_move(self._session.state)
            self._aim = self._aim.after(move)
            self._own_move = True
            try:
                self._page.play(move)
            finally:
                self._own_move = False
