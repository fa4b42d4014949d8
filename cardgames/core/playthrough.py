"""Plays a record's log through the rules. Playing, resuming and replaying all go through `perform`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Generic

from cardgames.core.history import History, ListHistory
from cardgames.core.moves import Move
from cardgames.core.record import HELP, Act, Entry, Mode, Record, UnreadableRecord
from cardgames.core.rules import Rules, StateT


@dataclass(frozen=True, eq=False, repr=False)
class Step(Generic[StateT]):
    """One step of undo: a state, and how the player came to it."""

    state: StateT
    move_count: int = 0
    moves: tuple[Move, ...] = ()
    previous: "Step[StateT] | None" = None

    def line(self) -> "list[Step[StateT]]":
        """The steps from the deal to this one."""
        steps = [self]
        while steps[-1].previous is not None:
            steps.append(steps[-1].previous)
        return steps[::-1]


class Playthrough(Generic[StateT]):
    def __init__(
        self,
        rules: Rules[StateT],
        record: Record,
        make_history: Callable[[Step[StateT]], History[Step[StateT]]] = ListHistory,
    ) -> None:
        self.rules = rules
        self.record = record
        self.given_up = False
        if (record.game, record.rules_version) != (rules.game, rules.version):
            raise UnreadableRecord(f"no rules for {record.game} version {record.rules_version}")
        try:
            dealt = rules.start(record.cards, record.mode is Mode.PRACTICE)
            self.timed = rules.deadline(dealt) is not None
            self._history = make_history(Step(dealt))
            for entry in record.log:
                self._apply(entry)
        except ValueError as error:
            raise UnreadableRecord(str(error)) from error

    @property
    def step(self) -> Step[StateT]:
        return self._history.current

    @property
    def state(self) -> StateT:
        return self.rules.advance(self.step.state, self.record.milliseconds)

    @property
    def closed(self) -> bool:
        """Nothing more can happen. Practice stays open, so that its last move can be undone."""
        return self.given_up or (self.rules.is_over(self.state) and self.record.mode is not Mode.PRACTICE)

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo and not self.timed and not self.closed

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo and not self.closed

    def perform(self, entry: Entry) -> None:
        """Apply the entry and log it. If it is illegal, raise ValueError and change nothing."""
        self._apply(entry)
        self.record.log.append(entry)
        self.record.milliseconds = max(self.record.milliseconds, entry.at)

    def _apply(self, entry: Entry) -> None:
        history, step = self._history, self.step
        state = self.rules.advance(step.state, entry.at)
        if self.given_up:
            raise ValueError("the game was given up")
        match entry.act:
            case Act.MOVE | Act.AUTO if entry.moves:
                after = self.rules.apply_all(state, entry.moves)
                if entry.act is Act.AUTO and not (history.can_undo or history.can_redo):
                    history.reset(Step(after))  # auto-moves at the deal cannot be undone
                else:
                    history.push(Step(after, step.move_count + (entry.act is Act.MOVE), entry.moves, step))
            case Act.NEXT_ROUND:
                history.push(Step(self.rules.next_round(state), step.move_count, (), step))
            case Act.UNDO if history.can_undo and not self.timed:
                history.undo()
            case Act.REDO if history.can_redo:
                history.redo()
            case Act.RESTART if not self.timed:
                while history.can_undo:
                    history.undo()
            case Act.GIVE_UP:
                self.given_up = True
            case act if act not in HELP:
                raise ValueError(f"cannot {act} here")


@dataclass(frozen=True)
class Moment(Generic[StateT]):
    """A step as the player saw it, and the entry that led there (none for the deal)."""

    entry: Entry | None
    step: Step[StateT]


def moments(rules: Rules[StateT], record: Record) -> Iterator[Moment[StateT]]:
    """The deal, then every change of the table in the order it happened, undone moves included."""
    game = Playthrough(rules, replace(record, log=[], milliseconds=0))
    latest = Moment(None, game.step)
    for entry in record.log:
        try:
            game.perform(entry)
        except ValueError as error:
            raise UnreadableRecord(str(error)) from error
        if entry.act is Act.AUTO and game.step.previous is None:
            latest = Moment(None, game.step)
        elif game.step is not latest.step:
            yield latest
            latest = Moment(entry, game.step)
    yield latest
