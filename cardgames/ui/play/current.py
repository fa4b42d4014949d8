"""Which session of a game is at the table. It comes from the store, and goes back there as it changes."""

from collections.abc import Callable, Iterator
from typing import Generic

from PySide6.QtCore import QObject, Signal

from cardgames.core.game import Game
from cardgames.core.record import Record, Slot
from cardgames.core.rules import StateT
from cardgames.storage import records
from cardgames.storage.store import Store
from cardgames.ui.play.clock import Clock
from cardgames.ui.play.session import Session


class CurrentGame(QObject, Generic[StateT]):
    replaced = Signal(bool)
    """There is another session; True if its cards have just been dealt."""

    def __init__(self, game: Game[StateT], store: Store, clock: Clock, auto_move: Callable[[], bool]) -> None:
        super().__init__()
        self.game = game
        self._store, self._clock, self._auto_move = store, clock, auto_move
        self.session: Session[StateT] | None = None
        if record := next(self.under_way(), None):
            self.session = self._session_of(record)

    @property
    def in_progress(self) -> Record | None:
        return self.session.record if self.session and not self.session.playthrough.closed else None

    def under_way(self) -> Iterator[Record]:
        """The one at the table, and then those that wait, the latest first. Those are replayed only if reached."""
        if here := self.in_progress:
            yield here
        for playthrough in records.under_way(self._store, self.game):
            if here is None or playthrough.record.id != here.id:
                yield playthrough.record

    def in_slot(self, slot: Slot) -> Record | None:
        return next((record for record in self.under_way() if record.slot is slot), None)

    def begin(self, record: Record, dealt: bool = True) -> None:
        """The game of its kind that is under way ends as given up. Any other waits."""
        if old := self.in_slot(record.slot):
            self.end(old)
        self.take_up(record, dealt)

    def end(self, record: Record) -> None:
        """Gives it up without showing that."""
        session = self.session if self.session and record is self.session.record else self._session_of(record)
        session.blockSignals(True)
        session.give_up()
        records.save(self._store, session.playthrough)
        if session is not self.session:
            session.deleteLater()

    def take_up(self, record: Record, dealt: bool = False) -> None:
        if old := self.session:
            if record is old.record:
                return
            old.blockSignals(True)
            old.pause()
            if self.in_progress:
                self.save()
            old.deleteLater()
        self.session = self._session_of(record)
        self.save()
        self.replaced.emit(dealt)

    def save(self) -> None:
        if self.session:
            records.save(self._store, self.session.playthrough)

    def _session_of(self, record: Record) -> Session[StateT]:
        session = Session(self.game, record, self._clock, self._auto_move)
        session.setParent(self)
        session.recordChanged.connect(self.save)
        return session
