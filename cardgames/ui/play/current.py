"""Which session of a game is at the table. It comes from the store, and goes back there as it changes."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QObject, Signal

from cardgames.core.game import Game
from cardgames.core.record import Record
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
        self.session = records.load_in_progress(store, game.id, self._session_of)

    @property
    def in_progress(self) -> Record | None:
        return self.session.record if self.session and not self.session.playthrough.closed else None

    def begin(self, record: Record, dealt: bool = True) -> None:
        """The game in progress ends as given up."""
        if old := self.session:
            old.blockSignals(True)
            old.give_up()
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
