"""8s Wild on the table: getting ready, the rounds, their tallies and par."""

from functools import partial

from cardgames.core.record import Act, Entry, Mode, Record
from cardgames.games.eights_wild import advice
from cardgames.games.eights_wild.rules import only_eights_fit
from cardgames.games.eights_wild.scoring import Ending
from cardgames.games.eights_wild.state import State
from cardgames.storage import records, statistics
from cardgames.storage.records import Known
from cardgames.ui.base import commands
from cardgames.ui.base.commands import Handlers, when
from cardgames.ui.base.controller import Controller
from cardgames.ui.base.screen import Connections
from cardgames.ui.base.services import Services
from cardgames.ui.games.eights_wild import options, words
from cardgames.ui.games.eights_wild.par_finder import ParFinder
from cardgames.ui.games.eights_wild.presenter import WildPresenter
from cardgames.ui.games.eights_wild.replays import ParReplay
from cardgames.ui.games.eights_wild.tally_panel import TallyPanel
from cardgames.ui.i18n import number, tr
from cardgames.ui.play.current import CurrentGame
from cardgames.ui.play.session import Phase, Session
from cardgames.ui.play.sounds import Sound
from cardgames.ui.table.words import card_name
from cardgames.ui.widgets.builders import Choice, column
from cardgames.ui.widgets.table_page import Panel

_TALLY_DELAY_MS = 700  # long enough that a fast player's last click misses its buttons
_LAST_SECONDS = 10


class WildController(Controller[State]):
    def __init__(self, current: CurrentGame[State], services: Services) -> None:
        self._wild = WildPresenter()
        super().__init__(self._wild, current, services)
        self._pars: ParFinder | None = None

    def new_practice(self) -> None:
        self.begin(deal=self.services.pick_deal(), mode=Mode.PRACTICE)

    def enter(self, session: Session[State], connections: Connections) -> None:
        record = session.record
        self._wild.score_to_beat = statistics.best_on_deal(
            self.services.store.query, record.game_id, record.deal
        ).score
        self._pars = session.findChild(ParFinder) or ParFinder(session, self.services.searches)
        connections.on_drop(self._pars.search.cancel)

    def dealt(self, session: Session[State]) -> None:
        self.offer_tip(words.tips(session.state))

    def ticked(self, session: Session[State]) -> None:
        before, state = self.scene.state, session.state
        self.scene.show_time(state)
        seconds_left = state.time_left // 1000
        if seconds_left < min(_LAST_SECONDS, before.time_left // 1000):
            self.services.speaker.play(Sound.TICK)
            if seconds_left == _LAST_SECONDS - 1:
                self.page.announce(tr("%Ln second(s) left", _LAST_SECONDS))

    def react(self, session: Session[State], before: State, entry: Entry | None) -> None:
        if self._pars:
            self._pars.keep_up()
        if entry and entry.act is Act.MOVE:
            self._reward(before, session.state, entry)
        elif entry and entry.act is Act.NEXT_ROUND:
            self.scene.set_game(self.presenter, session.state)
            self.scene.deal()
        if session.phase is Phase.PLAYING:
            self._say_what_changed(before, session.state)

    def show_ready(self, session: Session[State]) -> None:
        text = tr(
            "Play all your cards onto the three drops, matching suit or rank. Rank matches and speed earn more. "
            "An 8 goes on anything, but pays most if you keep it to the end."
        )
        practice = [] if session.record.daily else [Choice(tr("Practice"), self.new_practice)]
        self.page.show_notice(tr("Ready?"), text, Choice(tr("Start the clock"), session.resume), *practice)

    def show_ending(self, session: Session[State], just_now: bool) -> None:
        if session.playthrough.given_up:
            text = tr("You gave up with {score} points.", score=number(session.state.score))
            self.page.show_notice(tr("Game over"), text, Choice(tr("New game"), self.new_game))
        elif self._pars:
            self._show_tally(session, self._pars, _TALLY_DELAY_MS if just_now else 0)
            self.offer_tip(words.tips(session.state))

    def handlers(self, session: Session[State] | None) -> Handlers:
        handlers: Handlers = {options.PRACTICE: self.new_practice}
        if session and not session.playthrough.timed:
            handlers[commands.HINT] = when(session.phase is Phase.PLAYING, partial(self._hint, session))
        return handlers

    def _reward(self, before: State, state: State, entry: Entry) -> None:
        move = entry.moves[0]
        self._wild.show_points(self.scene, before, state, move.to)
        if state.ending is Ending.CLEARED:
            self.services.speaker.play(Sound.WIN)
        elif streak := state.drops[move.to.number].streak:
            self.services.speaker.play(Sound.MATCH, streak - 1)
        drawn = (card for card in state.held if card not in before.hand)
        self.page.announce(", ".join([f"+{number(state.score - before.score)}", *map(card_name, drawn)]))

    def _say_what_changed(self, before: State, state: State) -> None:
        if state.round_number == before.round_number and state.tally.exchanges > before.tally.exchanges:
            self.page.say(tr("No card fitted, so your hand was exchanged."))
        elif only_eights_fit(state):
            self.page.say(tr("Only an 8 fits."), lasting=True)

    def _show_tally(self, session: Session[State], pars: ParFinder, delay: float) -> None:
        state, record = session.state, session.record
        if state.another_round:
            onward = tr("Start round 2") if state.round_number == 1 else tr("Start the bonus round")
            choices = [Choice(onward, session.next_round)]
        elif state.timed:
            again = partial(self.play_again, record)
            choices = [Choice(tr("New game"), self.new_game), Choice(tr("Play again"), again)]
        else:
            choices = [Choice(tr("Practise again"), self.new_practice)]
            choices.append(Choice(tr("Play for points"), self.new_game))
        watch = Choice(tr("Watch par"), partial(self._watch_par, record, pars, state.round_number))
        tally = TallyPanel(state, pars, words.standing(self.services.store.query, record.id), choices, watch)
        self.page.show_panel(Panel(column(tally), tally.buttons, tally.spoken), delay)

    def _watch_par(self, record: Record, pars: ParFinder, round_number: int) -> None:
        records.note_known(self.services.store, record, Known.LOOKED_BACK)
        self.services.navigator.push.emit(ParReplay(pars.moments(round_number), self.services))

    def _hint(self, session: Session[State]) -> None:
        if hint := advice.hint(session.state):
            session.note_help(Act.HINT)
            self.page.point_out(hint.move, words.hint_text(hint))
