"""What a game adds to the play screen: how it is dealt, what it says, and how it ends."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from typing import Any, Generic

from PySide6.QtCore import QObject, Signal

from cardgames.core.record import Entry, Mode, Record
from cardgames.core.rules import StateT
from cardgames.ui.base.commands import Handlers
from cardgames.ui.base.ending import ask_before_ending
from cardgames.ui.base.screen import Connections
from cardgames.ui.base.services import Services
from cardgames.ui.i18n import tr
from cardgames.ui.play.current import CurrentGame
from cardgames.ui.play.searches import Search
from cardgames.ui.play.session import Session
from cardgames.ui.table.presenter import Presenter
from cardgames.ui.widgets.builders import Choice
from cardgames.ui.widgets.status_line import Status


class Controller(QObject, Generic[StateT]):
    changed = Signal()
    """Its status or its handlers."""

    def __init__(
        self, presenter: Presenter[StateT], current: CurrentGame[StateT], services: Services
    ) -> None:
        super().__init__(current)
        self.presenter, self.current, self.services = presenter, current, services
        self.page, self.scene = services.page, services.page.view.table
        self.dealer = Search(services.searches)

    # Starting and ending games.

    def new_game(self) -> None:
        self.play_deal(self.services.pick_deal())

    def play_deal(self, deal: int, cells: int | None = None) -> None:
        self.begin(deal=deal, cells=cells)

    def cell_choices(self) -> dict[int | None, str]:
        """Offered with a deal's number, if the game can be played with fewer cells."""
        return {}

    def play_again(self, record: Record) -> None:
        details = {
            name: getattr(record, name) for name in ("cards", "mode", "deal", "daily", "grade", "cells")
        }
        self.begin(**details)

    def play_daily(self, day: date) -> None:
        def found(daily: tuple[int, int | None]) -> None:
            self.begin(deal=daily[0], grade=daily[1], daily=day)

        if not self.resume(daily=day, mode=Mode.COUNTED):
            self.dealer.ask(partial(self.current.game.daily, day), found)

    def resume_or_deal(self, deal: int) -> None:
        cards = self.current.game.rules.deal(deal)
        if not any(self.resume(deal=deal, cards=cards, mode=mode) for mode in (Mode.COUNTED, Mode.STUDY)):
            self.play_deal(deal)

    def play_invited(self, deal: int, cells: int | None) -> None:
        """The deal of a pasted result, which may be under way already."""
        cells = cells if cells in self.cell_choices() else None
        if not self.resume(deal=deal, cells=cells, mode=Mode.COUNTED):
            self.play_deal(deal, cells)

    def resume(self, **details: object) -> bool:
        """Go on with the latest game under way that has these details, if there is one."""
        for record in self.current.under_way():
            if all(getattr(record, name) == value for name, value in details.items()):
                self.current.take_up(record)
                return True
        return False

    def begin(self, **details: Any) -> None:
        """Start a game with the details of a Record."""
        record = self.current.game.new_record(started=self.services.now(), **details)
        self._before_ending(self.current.in_slot(record.slot), partial(self.current.begin, record))

    def give_up(self) -> None:
        if session := self.current.session:
            self._before_ending(session.record, session.give_up)

    def _before_ending(self, record: Record | None, go_on: Callable[[], None]) -> None:
        """Every way to end a game comes through here."""
        if record and record.counts:
            go_back = None if record is self.current.in_progress else partial(self.current.take_up, record)
            ask_before_ending(self.services, record, go_on, go_back)
        else:
            go_on()

    # The play screen calls these.

    def enter(self, session: Session[StateT], connections: Connections) -> None:
        """The session is about to be put on the table."""

    def window_left(self) -> None:
        return

    def dealt(self, session: Session[StateT]) -> None:
        return

    def ticked(self, session: Session[StateT]) -> None:
        return

    def react(self, session: Session[StateT], before: StateT, entry: Entry | None) -> None:
        """To a change that the scene is already showing. With no entry, only the phase has changed."""

    def show_ready(self, session: Session[StateT]) -> None:
        self.page.show_notice(tr("Ready?"), "", Choice(tr("Start the clock"), session.resume))

    def show_ending(self, session: Session[StateT], just_now: bool) -> None:
        """The panel for the end of a round, or of the game."""
        self.page.show_notice(tr("Game over"), "", Choice(tr("New game"), self.new_game))

    def handlers(self, session: Session[StateT] | None) -> Handlers:
        return {}

    def status(self, session: Session[StateT]) -> Status:
        """What it has to add to the deal's name and the player's best."""
        return Status()

    # For the games' own use.

    def offer_tip(self, tips: Iterable[tuple[str, str]]) -> None:
        """Show the first that has not been shown before, unless something else is being said."""
        name, text = next((tip for tip in tips if not self.has_seen_tip(tip[0])), ("", ""))
        if name and not self.page.message:
            self.note_tip(name)
            self.page.say(tr("Tip: {tip}", tip=text), lasting=True)

    def has_seen_tip(self, name: str) -> bool:
        return name in self.services.preferences.now.tips_seen.split()

    def note_tip(self, name: str) -> None:
        if not self.has_seen_tip(name):
            self.services.preferences.set(
                "tips_seen", f"{self.services.preferences.now.tips_seen} {name}".strip()
            )
