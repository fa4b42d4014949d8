"""8s Wild on the table: getting ready, the rounds, their tallies and par."""

from datetime import date
from functools import partial

from cardgames.core.dealer import daily_seed
from cardgames.core.playthrough import Moment, moments
from cardgames.core.record import Act, Entry, Mode, Record
from cardgames.games.eights_wild.rules import only_eights_fit
from cardgames.games.eights_wild.scoring import Ending
from cardgames.games.eights_wild.state import State
from cardgames.i18n import number, tr
from cardgames.play.session import Session
from cardgames.play.sounds import Sound
from cardgames.scene.tables.eights_wild import WildPresenter, round_name
from cardgames.scene.words import card_name
from cardgames.shell.commands import Command, Commands, when
from cardgames.shell.hosts import tips
from cardgames.shell.hosts.host import Host
from cardgames.shell.hosts.par_finder import ParFinder
from cardgames.shell.names import SEPARATOR, deal_name
from cardgames.shell.play_page import Panel, PlayPage
from cardgames.shell.services import Services
from cardgames.shell.widgets import Choice, column
from cardgames.storage import statistics

_TALLY_DELAY_MS = 700  # long enough that a fast player's last click misses its buttons
_LAST_SECONDS = 10


class WildHost(Host[State]):
    def __init__(self, page: PlayPage, services: Services) -> None:
        self._wild = WildPresenter()
        super().__init__(self._wild, page, services)
        self.pars: ParFinder | None = None

    def new_game(self) -> None:
        self.play_deal(self.services.pick_deal())

    def new_practice(self) -> None:
        self.confirm_replacing(lambda: self.begin(deal=self.services.pick_deal(), mode=Mode.PRACTICE))

    def play_deal(self, deal: int) -> None:
        self.begin(deal=deal)

    def play_daily(self, day: date) -> None:
        self.resume_or(lambda: self.begin(deal=daily_seed(day), daily=day), daily=day)

    def replay(self, record: Record) -> None:
        shown = list(moments(self.rules, record))
        summary = tr("Final score: {score}", score=number(shown[-1].step.state.score))
        self._watch(shown, tr("Replay") + SEPARATOR + deal_name(record), summary)

    def close(self) -> None:
        super().close()
        if self.pars:
            self.pars.stop()

    def commands(self) -> Commands:
        commands = super().commands() | {Command.PRACTICE: self.new_practice}
        if (session := self._session) and not session.game.timed:
            commands[Command.HINT] = when(not session.paused and self._can_pause(session), self._hint)
        return commands

    def _adopt(self, session: Session[State] | None) -> None:
        if self.pars:
            self.pars.stop()
        super()._adopt(session)
        self.pars = ParFinder(session) if session else None

    def _take_table(self, session: Session[State] | None) -> None:
        if session is None:
            return
        self._wild.score_to_beat, self._wild.shows_par = self._best.score, False
        waits = session.game.timed and self._can_pause(session)
        self.scene.set_game(self.presenter, session.state, covered=waits)
        session.set_paused(waits)
        if self.pars:
            self.pars.keep_up()

    def _dealt(self, session: Session[State]) -> None:
        self.offer_tip(tips.eights_wild(session.state))

    def _show_pause(self, session: Session[State]) -> None:
        if session.record.milliseconds or not session.game.timed:
            super()._show_pause(session)
            return
        text = tr(
            "Play all your cards onto the three drops, matching suit or rank. Rank matches and speed earn more. "
            "An 8 goes on anything, but pays most if you keep it to the end."
        )
        start = Choice(tr("Start the clock"), lambda: session.set_paused(False))
        practice = [] if session.record.daily else [Choice(tr("Practice"), self.new_practice)]
        self.show_notice(tr("Ready?"), text, start, *practice)

    def _ticked(self) -> None:
        if not (self.on_table and self._session):
            return
        before, state = self.scene.state, self._session.state
        self.scene.show_time(state)
        seconds_left = state.time_left // 1000
        if seconds_left < min(_LAST_SECONDS, before.time_left // 1000):
            self.services.speaker.play(Sound.TICK)
            if seconds_left == _LAST_SECONDS - 1:
                self.page.announce(tr("%Ln second(s) left", _LAST_SECONDS))

    def _follow(self, session: Session[State], before: State, entry: Entry | None) -> None:
        state = session.state
        if self.pars:
            self.pars.keep_up()
        if entry and entry.act is Act.MOVE:
            self._reward(before, state, entry)
        elif entry and entry.act is Act.NEXT_ROUND:
            self.scene.set_game(self.presenter, state)
            self.scene.deal()
        if session.game.given_up:
            self.scene.set_covered(True)
            text = tr("You gave up with {score} points.", score=number(state.score))
            self.show_notice(tr("Game over"), text, Choice(tr("New game"), self.new_game))
        elif state.ending and self.pars:
            self._show_tally(session, self.pars, _TALLY_DELAY_MS if before.ending is None else 0)
            self.offer_tip(tips.eights_wild(state))
        elif not session.paused:
            self._say_what_changed(before, state)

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
        from cardgames.shell.hosts.tally_panel import TallyPanel

        state, record = session.state, session.record
        if state.another_round:
            onward = tr("Start round 2") if state.round_number == 1 else tr("Start the bonus round")
            choices = [Choice(onward, session.next_round)]
        elif state.timed:
            again = partial(self.begin, deal=record.deal, daily=record.daily)
            choices = [Choice(tr("New game"), self.new_game), Choice(tr("Play again"), again)]
        else:
            choices = [Choice(tr("Practise again"), self.new_practice)]
            choices.append(Choice(tr("Play for points"), self.new_game))
        watch = Choice(tr("Watch par"), lambda: self._watch_par(pars.moments(state.round_number)))
        place = statistics.place_of(self.services.store.query, state.score) if record.counts else None
        tally = TallyPanel(state, pars, place, choices, watch)
        self.page.show_panel(Panel(column(tally), tally.buttons, tally.spoken), delay)

    def _watch_par(self, shown: list[Moment[State]]) -> None:
        end = shown[-1].step.state
        summary = tr(
            "The best line found scores {points}. It knew the order of the stock.", points=number(end.score)
        )
        self._watch(shown, tr("Par") + SEPARATOR + round_name(end.round_number), summary, is_par=True)

    def _watch(self, shown: list[Moment[State]], title: str, summary: str, is_par: bool = False) -> None:
        from cardgames.shell.hosts.replay import Replay

        self._wild.score_to_beat, self._wild.shows_par = None, is_par
        self.replayRequested.emit(Replay(self.presenter, self.page, shown, title, summary))

    def _hint(self) -> None:
        from cardgames.games.eights_wild import advice
        from cardgames.games.eights_wild.advice import Purpose

        hint = self._session and advice.hint(self._session.state)
        if not (self._session and hint):
            return
        self._session.note_help(Act.HINT)
        text = {
            Purpose.CLEARS: tr("The {card} clears the round."),
            Purpose.ONLY_EIGHT_FITS: tr("Only an 8 fits."),
            Purpose.MATCHES: tr("The {card} is a rank match, and pays that drop’s bonus."),
            Purpose.SETS_UP_MATCH: tr("The {card} sets up a rank match with another card in your hand."),
            Purpose.KEEPS_BEST_DROP: tr("The {card} goes here, and leaves your best drop open for a match."),
            Purpose.LAST_OF_RANK: tr("The {card} is the last of its rank, so it can match nothing to come."),
            Purpose.KEEPS_EIGHTS: tr("The {card} fits, so you can keep your 8s for the end."),
            Purpose.FITS: tr("The {card} fits here."),
        }[hint.purpose]
        self.page.point_out(hint.move, text.format(card=card_name(hint.move.card)))
