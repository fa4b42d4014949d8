"""One game at a time, being played: takes requests, asks the rules, keeps time and signals what happened."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cardgames.core.moves import IllegalMove, Move
from cardgames.core.playthrough import Playthrough
from cardgames.core.record import Act, Entry, Record
from cardgames.core.rules import Rules, StateT
from cardgames.play.clock import Clock
from cardgames.play.undo import UndoStackHistory

_TIMED_TICK_MS = 33


class Session(QObject, Generic[StateT]):
    recordChanged = Signal()
    """There is something to save. Comes before the signal that shows it."""
    stateChanged = Signal(object)
    """Carries the Entry that changed the table, or None when time ran out."""
    moveRefused = Signal(object)
    ticked = Signal()
    pausedChanged = Signal()

    def __init__(
        self, rules: Rules[StateT], record: Record, clock: Clock, auto_move: Callable[[], bool]
    ) -> None:
        super().__init__()
        self.rules = rules
        self.record = record
        self.game = Playthrough(rules, record, UndoStackHistory)
        self.paused = True
        self._clock = clock
        self._auto_move = auto_move
        self._last_reading: int | None = None  # None while the clock stands
        self._ticker = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self.tick)

    @property
    def state(self) -> StateT:
        return self.game.state

    @property
    def clock_runs(self) -> bool:
        return self._last_reading is not None

    def play(self, move: Move) -> None:
        self._read_clock()
        if self.paused or self.game.closed:
            return
        try:
            after = self.rules.apply(self.state, move)
        except IllegalMove as refusal:
            self.moveRefused.emit(refusal)
            return
        self._perform(Act.MOVE, (move, *self._auto_moves(after)))

    def play_auto_moves(self) -> None:
        if moves := self._auto_moves(self.state):
            self._perform(Act.AUTO, moves)

    def undo(self) -> None:
        if self.game.can_undo:
            self._perform(Act.UNDO)

    def redo(self) -> None:
        if self.game.can_redo:
            self._perform(Act.REDO)

    def restart(self) -> None:
        if self.game.can_undo:
            self._perform(Act.RESTART)

    def rewind(self, steps: int) -> None:
        self._log(Act.REWIND)
        for _ in range(steps - 1):
            self._log(Act.UNDO)
        self.undo()

    def next_round(self) -> None:
        self._perform(Act.NEXT_ROUND)

    def give_up(self) -> None:
        self._read_clock()  # time may have ended the game already
        if not self.game.closed:
            self._perform(Act.GIVE_UP)

    def note_help(self, act: Act) -> None:
        if not self.game.closed:
            self._log(act)

    def set_paused(self, paused: bool) -> None:
        if paused != self.paused:
            self._read_clock()
            self.paused = paused
            self._run_or_stop_clock()
            if paused:
                self.recordChanged.emit()
            self.pausedChanged.emit()

    def tick(self) -> None:
        second = self.record.milliseconds // 1000
        self._read_clock()
        self._run_or_stop_clock()
        if self.record.milliseconds // 1000 != second:
            self.recordChanged.emit()  # so that a crash costs the clock under a second
        self.ticked.emit()

    def _auto_moves(self, state: StateT) -> tuple[Move, ...]:
        return self.rules.auto_moves(state) if self._auto_move() and not self.game.closed else ()

    def _perform(self, act: Act, moves: tuple[Move, ...] = ()) -> None:
        self.stateChanged.emit(self._log(act, moves))

    def _log(self, act: Act, moves: tuple[Move, ...] = ()) -> Entry:
        if not self.game.timed:
            self._read_clock()  # in a timed game the move was checked at the last reading, which must stand
        entry = Entry(self.record.milliseconds, act, moves)
        self.game.perform(entry)
        self._run_or_stop_clock()
        self.recordChanged.emit()
        return entry

    def _read_clock(self) -> None:
        if self._last_reading is None:
            return
        deadline, now = self.rules.deadline(self.state), self._clock()
        self.record.milliseconds += now - self._last_reading
        self._last_reading = now
        if deadline is not None and self.record.milliseconds >= deadline:
            self.record.milliseconds = deadline
            self._run_or_stop_clock()
            self.recordChanged.emit()
            self.stateChanged.emit(None)

    def _run_or_stop_clock(self) -> None:
        """A timed game's clock runs during its rounds; any other's from its first move."""
        game, state = self.game, self.state
        under_way = self.rules.deadline(state) is not None if game.timed else self.record.has_moves
        if self.paused or game.closed or self.rules.is_over(state) or not under_way:
            self._last_reading = None
            self._ticker.stop()
            return
        if self._last_reading is None:
            self._last_reading = self._clock()
        self._ticker.start(_TIMED_TICK_MS if game.timed else 1000 - self.record.milliseconds % 1000)
