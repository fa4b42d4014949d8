"""8s Wild on the table: getting ready, the rounds, their tallies and par."""

from datetime import date
from functools import partial

from PySide6.QtCore import QTimer

from cardgames.core.dealer import daily_seed
from cardgames.core.playthrough import Moment, Step, moments
from cardgames.core.record import Act, Entry, Mode, Record
from cardgames.games.eights_wild import advice, scoring
from cardgames.games.eights_wild.advice import Purpose
from cardgames.games.eights_wild.par import Par, par
from cardgames.games.eights_wild.rules import only_eights_fit
from cardgames.games.eights_wild.scoring import Ending
from cardgames.games.eights_wild.state import State, round_start
from cardgames.i18n import number, tr
from cardgames.play.session import Session
from cardgames.play.sounds import Sound
from cardgames.play.worker import Worker, with_rests
from cardgames.scene.table import DEAL_MS
from cardgames.scene.tables.eights_wild import WildPresenter, round_name, show_points
from cardgames.scene.words import card_name
from cardgames.shell.commands import Command, Commands, when
from cardgames.shell.hosts.host import Host
from cardgames.shell.hosts.replay import Replay
from cardgames.shell.hosts.tally_panel import tally_panel
from cardgames.shell.names import SEPARATOR, deal_name
from cardgames.shell.play_page import PlayPage
from cardgames.shell.services import Services
from cardgames.shell.widgets import Choice
from cardgames.storage import statistics

_TALLY_DELAY_MS = 700  # long enough that a fast player's last click misses its buttons
_LAST_SECONDS = 10


class WildHost(Host[State]):
    def __init__(self, page: PlayPage, services: Services) -> None:
        self._wild = WildPresenter()
        super().__init__(self._wild, page, services)
        self.searcher = Worker(self)
        self._pars: dict[int, Par] = {}
        self._after_the_deal = QTimer(self, singleShot=True, interval=DEAL_MS)
        self._after_the_deal.timeout.connect(self._find_pars)

    def new_game(self) -> None:
        self.play_deal(self.services.pick_deal())

    def new_practice(self) -> None:
        self.begin(deal=self.services.pick_deal(), mode=Mode.PRACTICE)

    def play_deal(self, deal: int) -> None:
        self.begin(deal=deal)

    def play_daily(self, day: date) -> None:
        self.resume_or(lambda: self.begin(deal=daily_seed(day), daily=day), daily=day)

    def replay(self, record: Record) -> None:
        self._watch(list(moments(self.rules, record)), tr("Replay") + SEPARATOR + deal_name(record))

    def close(self) -> None:
        super().close()
        self._after_the_deal.stop()
        self.searcher.stop()

    def commands(self) -> Commands:
        commands = super().commands() | {Command.PRACTICE: self.new_practice}
        if (session := self._session) and not session.game.timed:
            commands[Command.HINT] = when(not session.paused and self._can_pause(session), self._hint)
        return commands

    def _adopt(self, session: Session[State] | None) -> None:
        super()._adopt(session)
        self.searcher.cancel()
        self._pars = {}

    def _take_table(self, session: Session[State] | None) -> None:
        if session is None:
            return
        self._wild.score_to_beat = self._best.score
        waits = session.game.timed and self._can_pause(session)
        self.scene.set_game(self.presenter, session.state, covered=waits)
        session.set_paused(waits)
        if waits:
            self._show_pause(session)
        self._follow(session, session.state, None)

    def _dealt(self, session: Session[State]) -> None:
        if not session.game.timed:
            self.tip("practice", tr("Play a card on a drop of the same suit or rank. An 8 goes on anything."))

    def _show_pause(self, session: Session[State]) -> None:
        if session.record.milliseconds or not session.game.timed:
            super()._show_pause(session)
            return
        text = tr(
            "Play all your cards onto the three drops, matching suit or rank. Rank matches and speed earn more. "
            "An 8 goes on anything, but pays most if you keep it to the end."
        )
        start = Choice(tr("Start the clock"), lambda: session.set_paused(False))
        self.show_notice(tr("Ready?"), text, start, Choice(tr("Practise first"), self.new_practice))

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
        if session.paused:
            self._after_the_deal.start()
        else:
            self._find_pars()
        if entry and entry.act is Act.MOVE:
            self._reward(before, state, entry)
        elif entry and entry.act is Act.NEXT_ROUND:
            self.scene.set_game(self.presenter, state)
            self.scene.deal()
        if session.game.given_up:
            self.scene.set_covered(True)
            text = tr("You gave up with {score} points.", score=number(state.score))
            self.show_notice(tr("Game over"), text, Choice(tr("New game"), self.new_game))
        elif state.ending:
            self._show_tally(session, _TALLY_DELAY_MS if before.ending is None else 0)
            self._offer_tip(state)
        elif not session.paused:
            self._say_what_changed(before, state)

    def _reward(self, before: State, state: State, entry: Entry) -> None:
        move = entry.moves[0]
        show_points(self.scene, before, state, move.to)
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

    def _offer_tip(self, state: State) -> None:
        tally = state.tally
        for name, applies, text in (
            (
                "eights",
                tally.eights < scoring.held_eights_points(3),
                tr("Each 8 still in hand when you clear pays a growing bonus."),
            ),
            ("matches", True, tr("Every rank match raises that drop’s bonus, so match on one drop.")),
            (
                "exchange",
                tally.exchanges > 0,
                tr("Keep different suits on the drops, and you will need fewer exchanges."),
            ),
            ("keys", True, tr("Keys are quicker: 1 to 5 for the card, then J, K or L for the drop.")),
        ):
            if applies and self.tip(name, text):
                return

    def _show_tally(self, session: Session[State], delay: float) -> None:
        state, record = session.state, session.record
        place = None
        if state.another_round:
            onward = tr("Start round 2") if state.round_number == 1 else tr("Start the bonus round")
            choices = [Choice(onward, session.next_round)]
        elif state.timed:
            place = statistics.place_of(self.services.store.query, state.score)
            again = partial(self.begin, deal=record.deal, daily=record.daily)
            choices = [Choice(tr("New game"), self.new_game), Choice(tr("Play again"), again)]
        else:
            choices = [
                Choice(tr("Practise again"), self.new_practice),
                Choice(tr("Play for points"), self.new_game),
            ]
        if state.round_number in self._pars:
            choices.append(Choice(tr("Watch par"), lambda: self._watch_par(session)))
        self.page.show_panel(*tally_panel(state, self._pars, place, choices), delay)

    def _find_pars(self) -> None:
        """One round at a time. While the player reads a panel, also the next, so that play has the processor."""
        if not self._session or self.searcher.busy or self._session.game.given_up:
            return
        state = self._session.state
        wanted = [*range(state.round_number, 0, -1)]
        if state.ending and state.another_round:
            wanted.append(state.round_number + 1)
        if missing := [at for at in wanted if at not in self._pars]:
            session, start = self._session, _opening(state, missing[0])
            self.searcher.ask(
                lambda cancelled: par(start, with_rests(cancelled, lambda: session.clock_runs)),
                partial(self._found_par, missing[0]),
            )

    def _found_par(self, round_number: int, found: Par | None) -> None:
        session = self._session
        if not (session and found):
            return
        self._pars[round_number] = found
        self._find_pars()
        on_show = self.on_table and session.state.ending and round_number <= session.state.round_number
        if on_show and not (session.paused or session.game.given_up):
            self._show_tally(session, self.page.panel_delay)

    def _watch_par(self, session: Session[State]) -> None:
        state = session.state
        line, moves = self._pars[state.round_number], self._pars[state.round_number].moves
        if state.tally.untimed > line.points:
            steps = session.game.step.line()
            moves = tuple(
                m for step in steps if step.state.round_number == state.round_number for m in step.moves
            )
        shown = [Moment(None, Step(_opening(state, state.round_number)))]
        for move in moves:
            after = self.rules.apply(shown[-1].step.state, move)
            shown.append(Moment(Entry(0, Act.MOVE, (move,)), Step(after)))
        summary = tr(
            "The best line found scores {points}. It knew the order of the stock.",
            points=number(shown[-1].step.state.score),
        )
        self._watch(shown, tr("Par") + SEPARATOR + round_name(state.round_number), summary)

    def _watch(self, shown: list[Moment[State]], title: str, summary: str = "") -> None:
        self._wild.score_to_beat = None
        self.replayRequested.emit(Replay(self.presenter, self.page, shown, title, summary))

    def _hint(self) -> None:
        hint = self._session and advice.hint(self._session.state)
        if not (self._session and hint):
            return
        self._session.note_help(Act.HINT)
        self.page.view.highlights.show_hint(hint.move)
        self.page.announce(self.presenter.move_text(hint.move))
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
        self.page.say(text.format(card=card_name(hint.move.card)), lasting=True)


def _opening(state: State, round_number: int) -> State:
    """The start of a round, with no clock and no points from before."""
    return round_start(state.decks, False, (scoring.Tally(),) * (round_number - 1), 0)
