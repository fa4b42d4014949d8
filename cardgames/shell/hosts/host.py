"""What running any game on the table involves."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from datetime import date
from typing import Any, Generic

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut

from cardgames.core.cards import Card
from cardgames.core.moves import IllegalMove, Move
from cardgames.core.record import Act, Entry, Mode, Record
from cardgames.core.rules import StateT
from cardgames.i18n import tr
from cardgames.play.session import Session
from cardgames.play.sounds import Sound
from cardgames.scene.presenter import Presenter
from cardgames.scene.table import MOVE_MS, UNDO_MS
from cardgames.scene.words import card_name
from cardgames.shell.commands import Command, Commands, Status, when
from cardgames.shell.names import best_text, deal_name, undo_names
from cardgames.shell.play_page import Panel, PlayPage
from cardgames.shell.services import Services
from cardgames.shell.widgets import Choice, buttons, column, label
from cardgames.storage import games, statistics


class Host(QObject, Generic[StateT]):
    replayRequested = Signal(object)
    tableWanted = Signal()

    def __init__(self, presenter: Presenter[StateT], page: PlayPage, services: Services) -> None:
        super().__init__(page)
        self.presenter, self.page, self.services = presenter, page, services
        self.rules, self.game = presenter.rules, presenter.rules.game
        self.scene = page.view.table
        self.on_table = False
        self._session: Session[StateT] | None = None
        self._loaded = False
        self._best = statistics.Best(None, None, None)
        self._stagger = 0
        page.view.picker.movesRequested.connect(self._play)
        page.view.picker.picked.connect(self._picked)

    # What each game provides.

    @abstractmethod
    def new_game(self) -> None: ...

    @abstractmethod
    def play_deal(self, deal: int) -> None: ...

    @abstractmethod
    def play_daily(self, day: date) -> None: ...

    @abstractmethod
    def replay(self, record: Record) -> None: ...

    @abstractmethod
    def _take_table(self, session: Session[StateT] | None) -> None:
        """Put the cards on the table as they stand, and decide whether the game waits, paused."""

    @abstractmethod
    def _follow(self, session: Session[StateT], before: StateT, entry: Entry | None) -> None:
        """React to a change that the scene is already showing."""

    @abstractmethod
    def _ticked(self) -> None: ...

    # The game in progress.

    @property
    def session(self) -> Session[StateT] | None:
        """Loaded from the store when first asked for. Code that runs only at the table reads `_session`."""
        if not self._loaded:
            self._loaded = True
            self._adopt(games.load_in_progress(self.services.store, self.game, self._new_session))
        return self._session

    @property
    def in_progress(self) -> Record | None:
        session = self.session
        return session.record if session and not session.game.closed else None

    def begin(self, **details: Any) -> None:
        """Start a game with the details of a Record. The one in progress ends as given up."""
        cards = details.pop("cards", None) or self.rules.deal(details["deal"])
        self._replace(Record(self.game, self.rules.version, cards, started=self.services.now(), **details))
        if self.on_table:
            was_shaded = self.page.is_shaded
            self.enter()
            # A shade that comes or goes repaints the whole table, and leaves nothing to wipe.
            self.scene.deal(wipe_first=not (was_shaded or self.page.is_shaded))
            self.page.announce(f"{tr('New game')}: {self.page.status.shown.deal}")
        if self._session:
            self._dealt(self._session)

    def confirm_replacing(self, go_on: Callable[[], None]) -> None:
        """For a practice game or a board, which the player may not expect to cost the game in progress."""
        if (record := self.in_progress) and record.counts:
            text = tr("It takes the place of your game in progress, which counts as given up.")
            self._confirm(tr("Give up your game?"), text, Choice(tr("Give up this game"), go_on))
        else:
            go_on()

    def resume_or(self, start: Callable[[], None], **details: object) -> None:
        """Asking for the very game that is in progress goes on with it."""
        record = self.in_progress
        same = record and all(getattr(record, name) == value for name, value in details.items())
        if not (record and same) or record.mode is Mode.PRACTICE:
            start()

    def save(self) -> None:
        if self._session:
            games.save(self.services.store, self._session.game)

    def forget(self) -> None:
        """Drop the game in memory, unsaved, because the store has been replaced."""
        self._adopt(None)
        self._loaded = False

    def close(self) -> None:
        self.leave()

    # Having the table.

    def enter(self) -> None:
        self.on_table = False  # the table is set first, and shown once
        self.page.clear()
        self.page.setFocus()
        self._take_table(self.session)
        self.on_table = True
        self._show_pause_or_play()

    def redraw(self) -> None:
        """Set the table afresh from the game's state."""
        paused = self._session is not None and self._session.paused
        self.enter()
        if self._session and paused and self._can_pause(self._session):
            self._session.set_paused(True)

    def leave(self) -> None:
        self.on_table = False
        if self._session and not self._session.game.closed:
            self._session.set_paused(True)

    def lose_attention(self, hidden: bool) -> None:
        """The window lost the focus or, if `hidden`, was minimised."""
        session = self._session
        if session and self._can_pause(session) and (hidden or session.game.timed):
            session.set_paused(True)

    def commands(self) -> Commands:
        commands: Commands = {Command.NEW: self.new_game, Command.DEAL_BY_NUMBER: self._ask_deal_number}
        if session := self._session:
            game, playing = session.game, not session.paused
            commands[Command.PAUSE] = when(
                self._can_pause(session), lambda: session.set_paused(not session.paused)
            )
            commands[Command.GIVE_UP] = when(not game.closed and session.record.has_moves, self._give_up)
            if not game.timed:
                commands[Command.UNDO] = when(playing and game.can_undo, session.undo)
                commands[Command.REDO] = when(playing and game.can_redo, session.redo)
                commands[Command.RESTART] = when(playing and game.can_undo, session.restart)
        return commands

    def status(self, session: Session[StateT]) -> Status:
        return Status(deal_name(session.record), best_text(self._best))

    def refresh(self) -> None:
        if self.on_table:
            self.page.status.show_status(self.status(self._session) if self._session else Status())
            self.page.commandsChanged.emit()

    def offer_tip(self, tips: Iterable[tuple[str, str]]) -> None:
        """Show the first that has not been shown before, unless something else is being said."""
        seen = self.services.preferences.now.tips_seen.split()
        name, text = next((tip for tip in tips if tip[0] not in seen), ("", ""))
        if name and self.on_table and not self.page.message:
            self.services.preferences.set("tips_seen", " ".join([*seen, name]))
            self.page.say(tr("Tip: {tip}", tip=text), lasting=True)

    def show_notice(self, title: str, text: str, *choices: Choice) -> None:
        content = column(
            label(title, "title", centred=True), label(text, "muted", wrap=True, centred=True), 6
        )
        self.page.show_panel(Panel(content, buttons(choices), f"{title}\n{text}"))

    def _confirm(self, title: str, text: str, choice: Choice) -> None:
        from cardgames.shell.dialogs.ask import confirm

        confirm(self.page, title, text, choice)

    def _show_pause(self, session: Session[StateT]) -> None:
        resume = Choice(tr("Resume"), lambda: session.set_paused(False))
        self.show_notice(tr("Paused"), tr("The clock is stopped and the cards are face down."), resume)
        if self.page.panel:
            QShortcut(QKeySequence(Qt.Key.Key_Escape), self.page.panel, resume.act)

    def _can_pause(self, session: Session[StateT]) -> bool:
        return not session.game.closed and bool(self.rules.movable(session.state))

    def _dealt(self, session: Session[StateT]) -> None:
        return

    def _give_up(self) -> None:
        if self._session:
            self._session.give_up()

    def _ask_deal_number(self) -> None:
        from cardgames.shell.dialogs.deal_number import ask_deal_number

        ask_deal_number(self.page, self._session.record.deal if self._session else None, self.play_deal)

    def _new_session(self, record: Record) -> Session[StateT]:
        preferences = self.services.preferences
        return Session(self.rules, record, self.services.clock, lambda: preferences.now.auto_move)

    def _replace(self, record: Record) -> None:
        if (old := self.session) and not old.game.closed:
            old.stateChanged.disconnect(self._state_changed)
            old.give_up()
        self._adopt(self._new_session(record))
        self.save()

    def _adopt(self, session: Session[StateT] | None) -> None:
        if self._session:
            self._session.blockSignals(True)
            self._session.deleteLater()
        self._session = session
        if session:
            session.setParent(self)
            session.recordChanged.connect(self.save)
            session.stateChanged.connect(self._state_changed)
            session.moveRefused.connect(self._refused)
            session.pausedChanged.connect(self._show_pause_or_play)
            session.ticked.connect(self._ticked)
            self._best = statistics.best_on_deal(
                self.services.store.query, self.game, session.record.deal or 0
            )

    # From the hand to the rules, and from the rules to the scene.

    def _play(self, moves: tuple[Move, ...]) -> None:
        if not (self.on_table and self._session):
            return
        try:
            for move in moves:
                # Part of a run may have gone home by itself on the way.
                if move is moves[0] or move.card in self.rules.movable(self._session.state):
                    self._session.play(move)
                    self._stagger += MOVE_MS
        finally:
            self._stagger = 0

    def _picked(self, card: Card) -> None:
        if self.on_table:
            self.page.announce(tr("{card} picked up", card=card_name(card)))
            self.services.speaker.play(Sound.LIFT)

    def _state_changed(self, entry: Entry | None) -> None:
        session, before = self._session, self.scene.state
        if not (self.on_table and session):
            return
        self.page.hush()
        self.page.hide_panel()
        if entry and entry.moves:
            # Auto-moves at the deal wait for it to land.
            delay = self.scene.motion.time_to_rest() if entry.act is Act.AUTO else self._stagger
            self.scene.show_state(session.state, [move.card for move in entry.moves], delay=delay)
            self.services.speaker.play(Sound.PLACE)
            spoken = [self.presenter.move_text(move) for move in entry.moves[:3]]
            self.page.announce(", ".join(spoken) + ("…" if entry.moves[3:] else ""))
        else:
            self.scene.show_state(session.state, lasts=UNDO_MS)
            done = undo_names()
            if entry and entry.act in done:
                self.page.announce(done[entry.act])
        self._follow(session, before, entry)
        self.refresh()

    def _refused(self, refusal: IllegalMove) -> None:
        self.scene.nudge(refusal.move.card)
        self.services.speaker.play(Sound.REFUSE)
        self.page.say(self.presenter.refusal_text(self.scene.state, refusal))

    def _show_pause_or_play(self) -> None:
        if self.on_table and (session := self._session):
            self.scene.set_covered(session.paused)
            self.page.hush()
            self.page.hide_panel()
            if session.paused:
                self._show_pause(session)
            else:
                self._follow(session, session.state, None)
        self.refresh()
