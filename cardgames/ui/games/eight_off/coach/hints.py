"""The solver at the player's side: Hint, the warning of a lost game, and the way back from one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cardgames.core.moves import Move
from cardgames.core.record import Act
from cardgames.games.eight_off.coach.aims import Aim
from cardgames.games.eight_off.coach.coach import EightOffCoach
from cardgames.games.eight_off.coach.known_lines import KnownLines
from cardgames.games.eight_off.coach.why_lost import Diagnosis, diagnose, steps_back_to_winnable
from cardgames.games.eight_off.solver.winnable import Verdict, decide
from cardgames.games.eight_off.state import State
from cardgames.ui.base.services import Services
from cardgames.ui.games.eight_off.coach import sentences
from cardgames.ui.games.eight_off.coach.line_fetcher import LineFetcher
from cardgames.ui.i18n import tr
from cardgames.ui.play.searches import Search
from cardgames.ui.play.session import Phase, Session
from cardgames.ui.widgets.builders import Choice


class Hints(QObject):
    """Serves one session. Its answers come from the search process, and are dropped when the cards move."""

    verdictChanged = Signal()
    """Emitted when `indicator` or `known_lost` may have changed."""

    def __init__(self, session: Session[State], known_lines: KnownLines, services: Services) -> None:
        super().__init__(session)
        self._session, self._page, self._preferences = session, services.page, services.preferences
        self._fetcher = LineFetcher(known_lines, services.searches)
        self._verdict_search, self._search = Search(services.searches), Search(services.searches)
        self._verdict: Verdict | None = None  # of this position, once the player has been told
        self._told_lost: set[State] = set()
        self._aim: Aim | None = None  # one that the player has been told, and has not left
        self._aimed_from = session.state
        self._shown: tuple[Move, QWidget | None] | None = None  # a hinted move, and its message

    @property
    def indicator(self) -> str:
        return (self._verdict or "checking") if self._preferences.get("indicator") else "off"

    @property
    def known_lost(self) -> bool:
        """Whether the player has been told that this position, or one that led to it, is lost."""
        return any(step.state in self._told_lost for step in self._session.playthrough.line)

    def stop(self) -> None:
        """Cancel every search, since the position that it was about has gone."""
        self._verdict = self._shown = None
        for search in (self._fetcher, self._verdict_search, self._search):
            search.cancel()

    def judge_position(self) -> None:
        """Say what is left of the aim, if the player is following one, and ask for the verdict if it is wanted."""
        self._follow_aim()
        self._verdict_search.cancel()
        if self._session.phase is Phase.PLAYING and self._preferences.get("indicator"):
            state = self._session.state
            self._verdict_search.ask(partial(decide, state, state.cell_count), self._show_verdict)

    def hint(self) -> None:
        """Tell the aim; once that is told, point out the move; and while that is still on show, play it."""
        move = self._page.marked_move
        if move and self._shown == (move, self._page.message):
            self._page.play(move)
        elif self._aim:
            self._session.note_help(Act.HINT)
            self._point_out(self._aim)
        else:
            self._fetcher.ask(self._session.state, self._hint_from_line)

    def rewind(self, then: Callable[[], None] = lambda: None) -> None:
        """Undo to the last winnable position, which may be this one, and call `then`."""
        line = [step.state for step in self._session.playthrough.line]
        self._search.ask(partial(steps_back_to_winnable, line), partial(self._go_back, then))

    def _show_verdict(self, verdict: Verdict) -> None:
        if verdict is Verdict.LOST:
            if self._session.record.unaided:
                self._session.note_help(Act.WARNED)
            self._page.announce(tr("This position cannot be won."))
        self._learn(verdict)

    def _learn(self, verdict: Verdict) -> None:
        self._verdict = verdict
        if verdict is Verdict.LOST:
            self._told_lost.add(self._session.state)
        self.verdictChanged.emit()

    def _hint_from_line(self) -> None:
        state, known_lines = self._session.state, self._fetcher.known_lines
        if advice := EightOffCoach(known_lines).best_known(state):
            self._session.note_help(Act.HINT)
            self._aim, self._aimed_from = advice.reason, state
            if advice.reason.in_the_way:
                self._tell(advice.reason)
            else:
                self._point_out(advice.reason)  # such an aim gives the move away
        elif (needed := known_lines.needed(state)) and needed.verdict is Verdict.LOST:
            self._search.ask(partial(diagnose, state, state.cell_count), self._show_why_lost)
        else:
            self._page.say(tr("This board is too hard to search, so there is no hint."))

    def _follow_aim(self) -> None:
        state, line = self._session.state, self._session.playthrough.line
        if self._aim and state != self._aimed_from:
            is_one_move_on = len(line) > 1 and line[-2].state == self._aimed_from and len(line[-1].moves) == 1
            self._aim = self._aim.after(line[-1].moves[0]) if is_one_move_on else None
            self._aimed_from = state
        if self._aim and self._session.phase is Phase.PLAYING:
            self._tell(self._aim)

    def _tell(self, aim: Aim) -> None:
        self._page.point_out(None, sentences.aim_text(aim), [Choice(tr("Which card?"), self.hint)])

    def _point_out(self, aim: Aim) -> None:
        move = aim.next_move(self._session.state)
        self._page.point_out(move, sentences.aim_text(aim), [Choice(tr("Play it"), self.hint)])
        self._shown = move, self._page.message

    def _show_why_lost(self, diagnosis: Diagnosis) -> None:
        self._session.note_help(Act.HINT)
        back = Choice(tr("Back to the last winnable position"), self.rewind)
        choices = [back] if self._session.playthrough.can_restart else []
        self._page.point_out(None, sentences.lost_text(diagnosis), choices)
        self._learn(Verdict.LOST)

    def _go_back(self, then: Callable[[], None], steps: int | None) -> None:
        if steps is None:
            self._page.say(tr("No way to win this board was found, even from its start."), lasting=True)
            return
        if steps:
            self._session.rewind(steps)
            self._page.say(tr("Went back %Ln move(s). From here the game can be won.", steps))
        then()
