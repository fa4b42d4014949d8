"""Eight Off on the table: choosing deals, and how a game ends."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from cardgames.core.durations import clock_face
from cardgames.core.record import Entry, Mode, Record, new_id
from cardgames.games.eight_off import shortcuts
from cardgames.games.eight_off.board import format_board
from cardgames.games.eight_off.state import CELL_COUNT, COLUMN_COUNT, State
from cardgames.i18n import tr
from cardgames.play.session import Session
from cardgames.play.sounds import Sound
from cardgames.play.worker import Worker
from cardgames.scene.tables.eight_off import EightOffPresenter
from cardgames.shell.commands import Command, Commands, Status, when
from cardgames.shell.hosts import tips
from cardgames.shell.hosts.coach import Coach
from cardgames.shell.hosts.host import Host
from cardgames.shell.play_page import PlayPage
from cardgames.shell.services import Services
from cardgames.shell.widgets import Choice
from cardgames.storage import statistics

if TYPE_CHECKING:
    from cardgames.shell.hosts.demonstration import Demonstration

_BEFORE_THE_DEAL = State(((),) * COLUMN_COUNT, (None,) * CELL_COUNT)
_PANEL_AFTER_SWEEP_MS = 250


class EightOffHost(Host[State]):
    def __init__(self, page: PlayPage, services: Services) -> None:
        super().__init__(EightOffPresenter(lambda: services.preferences.now), page, services)
        self.dealer = Worker(self)
        self.coach = Coach(self, page, services)
        self.coach.verdictChanged.connect(self.refresh)
        self._before_show_me: Record | None = None
        self._demonstration: Demonstration | None = None
        services.preferences.changed.connect(self._setting_changed)

    @property
    def demonstrating(self) -> bool:
        return self._demonstration is not None and self._demonstration.running

    def new_game(self) -> None:
        from cardgames.games.eight_off.deals import winnable_deal

        start, wanted = self.services.pick_deal(), self.services.preferences.now.grade or None
        self.dealer.ask(partial(winnable_deal, start, wanted), lambda found: self._begin_deal(*found))

    def play_daily(self, day: date) -> None:
        from cardgames.games.eight_off.deals import daily_deal

        def find() -> None:
            self.dealer.ask(partial(daily_deal, day), lambda found: self._begin_deal(*found, daily=day))

        self.resume_or(find, daily=day, mode=Mode.COUNTED)

    def play_deal(self, deal: int) -> None:
        from cardgames.games.eight_off import deals

        def graded(grade: int | None) -> None:
            if grade:
                self._begin_deal(deal, grade)
                return
            anyway = partial(self._confirm_losing_streak, lambda: self.begin(deal=deal, mode=Mode.STUDY))
            text = tr("The solver has tried every line. You can still play it, but it will not count.")
            self._confirm(
                tr("Deal {number} cannot be won", number=deal),
                text,
                Choice(tr("Play it anyway"), anyway),
            )
            if not self.session:
                self.page.say(tr("No game is in progress."), [Choice(tr("New game"), self.new_game)])

        self.dealer.ask(partial(deals.grade, deal), graded)

    def play_board(self, state: State) -> None:
        def begin() -> None:
            self.tableWanted.emit()  # a review may have it
            self.begin(cards=format_board(state), mode=Mode.STUDY)

        if self._streak_at_stake():
            self._confirm_losing_streak(begin)
        else:
            self.confirm_replacing(begin)

    def replay(self, record: Record) -> None:
        from cardgames.shell.hosts.review import ReviewReplay

        self.replayRequested.emit(ReviewReplay(self.presenter, self.page, record, self.play_board))

    def leave(self) -> None:
        self.dealer.cancel()
        self.coach.watch(None)
        self._stop_demonstration()
        super().leave()

    def lose_attention(self, hidden: bool) -> None:
        if self._demonstration:
            self._demonstration.hold()
        super().lose_attention(hidden)

    def close(self) -> None:
        super().close()
        self.dealer.stop()
        self.coach.close()

    def commands(self) -> Commands:
        from cardgames.shell.hosts import boards

        commands = super().commands()
        commands[Command.PASTE_BOARD] = partial(boards.paste, self.page, self.play_board)
        commands[Command.OPEN_BOARD] = partial(boards.open_file, self.page, self.play_board)
        if session := self._session:
            playing = not (session.paused or session.game.closed)
            commands[Command.COPY_BOARD] = when(
                not self.scene.covered, lambda: boards.copy(self.page, session.state)
            )
            commands[Command.HINT] = when(playing, self.coach.hint)
            commands[Command.REWIND] = when(playing and self.coach.known_lost, self.coach.rewind)
            commands[Command.SHOW_ME] = when(playing, self._ask_to_show)
            commands[Command.REVIEW] = when(session.game.closed, self._review)
        return commands

    def status(self, session: Session[State]) -> Status:
        status, timer = super().status(session), self.services.preferences.now.show_timer
        return status._replace(
            moves=tr("%Ln move(s)", session.game.step.move_count),
            time=clock_face(session.record.milliseconds) if timer else "",
            indicator=None if session.game.closed else self.coach.indicator,
        )

    def _begin_deal(self, deal: int, grade: int, daily: date | None = None) -> None:
        self._confirm_losing_streak(lambda: self.begin(deal=deal, grade=grade, daily=daily))

    def _streak_at_stake(self) -> int:
        record = self.in_progress
        return statistics.current_streak(self.services.store.query) if record and record.counts else 0

    def _confirm_losing_streak(self, go_on: Callable[[], None]) -> None:
        if streak := self._streak_at_stake():
            text = tr("Leaving this game counts as a loss, and ends your streak of %Ln win(s).", streak)
            self._confirm(tr("End your streak?"), text, Choice(tr("Give up this game"), go_on))
        else:
            go_on()

    def _give_up(self) -> None:
        self._confirm_losing_streak(super()._give_up)

    def _ask_to_show(self) -> None:
        if not self._session or self._session.record.mode is not Mode.COUNTED:
            self.coach.rewind(then=self._demonstrate)
            return
        text = tr("This counts as giving up: a win from here is not yours, even if you take over.")
        if streak := self._streak_at_stake():
            text += " " + tr("It ends your streak of %Ln win(s).", streak)
        self._confirm(tr("Show the way to win?"), text, Choice(tr("Show me"), self._give_up_and_show))

    def _give_up_and_show(self) -> None:
        if record := self.in_progress:
            self._replace(replace(record, id=new_id(), mode=Mode.STUDY, log=list(record.log)))
            self._before_show_me = record
            self.enter()
            self.coach.rewind(then=self._demonstrate)

    def _demonstrate(self) -> None:
        from cardgames.shell.hosts.demonstration import Demonstration

        self._stop_demonstration()
        if self._session:
            self._demonstration = Demonstration(self._session, self.page)

    def _stop_demonstration(self) -> None:
        if self._demonstration:
            self._demonstration.stop()
            self._demonstration.deleteLater()
            self._demonstration = None

    def _review(self) -> None:
        if self._session:
            self.replay(self._before_show_me or self._session.record)

    def _take_table(self, session: Session[State] | None) -> None:
        self.scene.set_game(self.presenter, session.state if session else _BEFORE_THE_DEAL)
        if session:
            session.set_paused(False)

    def _adopt(self, session: Session[State] | None) -> None:
        self._stop_demonstration()
        self._before_show_me = None
        super()._adopt(session)

    def _dealt(self, session: Session[State]) -> None:
        session.play_auto_moves()
        self.offer_tip(tips.eight_off(session.state, moves=0))

    def _follow(self, session: Session[State], before: State, entry: Entry | None) -> None:
        self.coach.watch(None if session.game.closed else session)
        state = session.state
        endings = Choice(tr("Next deal"), self.new_game), Choice(tr("Review"), self._review)
        if self.rules.is_over(state):
            from cardgames.shell.hosts.win_panel import win_panel

            sweep = self.scene.motion.time_to_rest()
            self.scene.celebrate(at_once=entry is None)
            if entry:
                self.services.speaker.play(Sound.WIN)
            panel = win_panel(session.game, self.services.store, endings)
            delay = (sweep + _PANEL_AFTER_SWEEP_MS) * self.scene.motion.pace
            self.page.show_panel(panel, delay, shaded=False)
        elif session.game.closed:
            text = tr("The review shows where the win went, and what would have kept it.")
            self.show_notice(tr("Game over"), text, *endings[::-1])
        elif shortcuts.is_stuck(state):
            ways_out = [Choice(tr("Undo"), session.undo), Choice(tr("Restart"), session.restart)]
            self.page.say(
                tr("No move is left."),
                ways_out * session.game.can_undo + [Choice(tr("Give up"), self._give_up)],
            )
        elif entry and entry.moves and not self.demonstrating:
            self.offer_tip(tips.eight_off(state, session.game.step.move_count))

    def _ticked(self) -> None:
        self._show_status()

    def _show_status(self) -> None:
        if self.on_table and self._session:
            self.page.status.show_status(self.status(self._session))

    def _setting_changed(self, name: str) -> None:
        if self.on_table and self._session and name == "auto_move" and not self._session.paused:
            self._session.play_auto_moves()
        self._show_status()
