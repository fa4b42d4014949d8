"""Eight Off on the table: choosing deals, and how a game ends."""

from dataclasses import replace
from functools import partial

from cardgames.core.durations import clock_face
from cardgames.core.record import Entry, Mode, Record, new_id
from cardgames.games.eight_off import deals, shortcuts
from cardgames.games.eight_off.board import format_board
from cardgames.games.eight_off.state import State, dealt
from cardgames.storage import records, statistics
from cardgames.storage.records import Known
from cardgames.ui.base import commands
from cardgames.ui.base.commands import Handlers, when
from cardgames.ui.base.controller import Controller
from cardgames.ui.base.screen import Connections
from cardgames.ui.base.services import Services
from cardgames.ui.games.eight_off import boards, options, words
from cardgames.ui.games.eight_off.coach import Coach
from cardgames.ui.games.eight_off.demonstration import Demonstration
from cardgames.ui.games.eight_off.options import EightOffSettings
from cardgames.ui.games.eight_off.presenter import EightOffPresenter
from cardgames.ui.games.eight_off.review import ReviewScreen
from cardgames.ui.games.eight_off.win_panel import win_panel
from cardgames.ui.i18n import tr
from cardgames.ui.play.current import CurrentGame
from cardgames.ui.play.session import Phase, Session
from cardgames.ui.play.sounds import Sound
from cardgames.ui.widgets.builders import Choice
from cardgames.ui.widgets.dialog import confirm
from cardgames.ui.widgets.status_line import Status

_PANEL_AFTER_SWEEP_MS = 250


class EightOffController(Controller[State]):
    def __init__(self, current: CurrentGame[State], services: Services) -> None:
        super().__init__(EightOffPresenter(services.preferences), current, services)
        self.coach = Coach(self, services)
        self.coach.verdictChanged.connect(self.changed)
        self._given_up_for: dict[str, Record] = {}  # by the id of the game that Show me made of it
        self._demonstration: Demonstration | None = None

    @property
    def demonstrating(self) -> bool:
        return self._demonstration is not None and self._demonstration.running

    def new_game(self) -> None:
        question = partial(deals.winnable_deal, self.services.pick_deal(), self._settings.grade or None)
        self.dealer.ask(question, lambda found: self.begin(deal=found[0], grade=found[1]))

    def play_deal(self, deal: int) -> None:
        def graded(grade: int | None) -> None:
            if grade:
                self.begin(deal=deal, grade=grade)
                return
            anyway = Choice(tr("Play it anyway"), lambda: self.begin(deal=deal, mode=Mode.STUDY))
            text = tr("The solver has tried every line. You can still play it, but it will not count.")
            confirm(self.page, tr("Deal {number} cannot be won", number=deal), text, anyway)
            if not self.current.session:
                self.page.say(tr("No game is in progress."), [Choice(tr("New game"), self.new_game)])

        self.dealer.ask(partial(deals.grade, deal), graded)

    def play_board(self, state: State) -> None:
        """A position from a game under way goes by that deal's number, so that help with it is remembered."""
        numbers = (record.deal for record in self.current.under_way() if record.deal)
        deal = next((number for number in numbers if shortcuts.could_follow(state, dealt(number))), None)
        self.begin(cards=format_board(state), mode=Mode.STUDY, deal=deal)

    def enter(self, session: Session[State], connections: Connections) -> None:
        connections.add(self.services.preferences.changed, partial(self._setting_changed, session))
        connections.add(self.page.status.indicator.clicked, self.coach.toggle_indicator)

    def leave(self) -> None:
        self.coach.watch(None)
        self._stop_demonstration()

    def window_left(self) -> None:
        if self._demonstration:
            self._demonstration.hold()

    def dealt(self, session: Session[State]) -> None:
        session.play_auto_moves()
        self.offer_tip(words.tips(session.state, moves=0))

    def ticked(self, session: Session[State]) -> None:
        self.page.status.show_status(self.page.status.shown._replace(time=self.status(session).time))

    def react(self, session: Session[State], before: State, entry: Entry | None) -> None:
        playing = session.phase is Phase.PLAYING
        self.coach.watch(session if playing else None)
        if playing and shortcuts.is_stuck(session.state):
            ways_out = [Choice(tr("Undo"), session.undo), Choice(tr("Restart"), session.restart)]
            self.page.say(
                tr("No move is left."),
                ways_out * session.playthrough.can_undo + [Choice(tr("Give up"), self.give_up)],
            )
        elif playing and entry and entry.moves and not self.demonstrating:
            self.offer_tip(words.tips(session.state, session.playthrough.step.move_count))

    def show_ending(self, session: Session[State], just_now: bool) -> None:
        endings = Choice(tr("Next deal"), self.new_game), Choice(tr("Review"), partial(self._review, session))
        if session.playthrough.given_up:
            text = tr("The review shows where the win went, and what would have kept it.")
            self.page.show_notice(tr("Game over"), text, *endings[::-1])
            return
        delay = (self.scene.motion.time_to_rest() + _PANEL_AFTER_SWEEP_MS) * self.scene.motion.pace
        self.scene.celebrate(at_once=not just_now)
        if just_now:
            self.services.speaker.play(Sound.WIN)
        self.page.show_panel(
            win_panel(session.playthrough, self.services.store, endings), delay, shaded=False
        )

    def handlers(self, session: Session[State] | None) -> Handlers:
        handlers: Handlers = {
            options.NEW_BY_GRADE: self.new_game,
            options.PASTE_BOARD: partial(boards.paste, self.page, self.play_board),
            options.OPEN_BOARD: partial(boards.open_file, self.page, self.play_board),
        }
        if session:
            playing = session.phase is Phase.PLAYING
            handlers[options.COPY_BOARD] = when(
                not session.phase.waits, lambda: boards.copy(self.page, session.state)
            )
            handlers[commands.HINT] = when(playing, self.coach.hint)
            handlers[options.REWIND] = when(playing and self.coach.known_lost, self.coach.rewind)
            handlers[options.SHOW_ME] = when(playing, partial(self._ask_to_show, session.record))
            handlers[options.REVIEW] = when(session.phase is Phase.OVER, partial(self._review, session))
        return handlers

    def status(self, session: Session[State]) -> Status:
        return Status(
            moves=tr("%Ln move(s)", session.playthrough.step.move_count),
            time=clock_face(session.record.milliseconds) if self._settings.show_timer else "",
            indicator=None if session.phase is Phase.OVER else self.coach.indicator,
        )

    @property
    def _settings(self) -> EightOffSettings:
        return self.services.preferences.of(EightOffSettings)

    def _ask_to_show(self, record: Record) -> None:
        if record.mode is not Mode.COUNTED:
            self._show_me(record)
            return
        text = tr("This counts as giving up: a win from here is not yours, even if you take over.")
        if record.counts and (streak := statistics.current_streak(self.services.store.query, record.game_id)):
            text += " " + tr("It ends your streak of %Ln win(s).", streak)
        confirm(
            self.page, tr("Show the way to win?"), text, Choice(tr("Show me"), partial(self._show_me, record))
        )

    def _show_me(self, record: Record) -> None:
        if record.mode is Mode.COUNTED:
            study = replace(record, id=new_id(), mode=Mode.STUDY, log=list(record.log))
            self._given_up_for = {study.id: record}
            self.current.end(record)
            self.current.begin(study, dealt=False)
        records.note_known(self.services.store, record, Known.HELPED)
        self.coach.rewind(then=self._demonstrate)

    def _demonstrate(self) -> None:
        self._stop_demonstration()
        if self.current.session:
            self._demonstration = Demonstration(self.current.session, self.services)

    def _stop_demonstration(self) -> None:
        if self._demonstration:
            self._demonstration.stop()
            self._demonstration.deleteLater()
            self._demonstration = None

    def _review(self, session: Session[State]) -> None:
        record = self._given_up_for.get(session.record.id, session.record)
        self.services.navigator.push.emit(ReviewScreen(record, self.services))

    def _setting_changed(self, session: Session[State], name: str) -> None:
        if name == "auto_move":
            session.play_auto_moves()
        elif name == "indicator":
            self.coach.judge_position()
        if name in EightOffSettings._fields:
            self.changed.emit()
