"""The record of one game: the cards as dealt and an append-only log. docs/formats.md describes its text."""

import json
import os
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from cardgames.core.dealer import FIRST_DEAL, LAST_DEAL
from cardgames.core.moves import Move, parse_move

_GRADES = (None, 4, 5, 6, 7, 8)
_CELLS = (None, 4, 5, 6, 7)
_LONGEST_MS = 2**48


class Mode(StrEnum):
    COUNTED = "counted"
    PRACTICE = "practice"
    STUDY = "study"  # a pasted board, an unwinnable deal, or a game that goes on after Show me


class Pace(StrEnum):
    """Of a game against the clock. None is the standard one."""

    RELAXED = "relaxed"


class Slot(Enum):
    """A game keeps one of each under way, and a new one replaces only its own kind."""

    ORDINARY = auto()
    DAILY = auto()
    UNCOUNTED = auto()


class Act(StrEnum):
    MOVE = "move"  # the player's move, then the auto-moves that it set off
    AUTO = "auto"
    SEND_HOME = "send-home"  # what auto-move would have played, asked for by the player: each is their move
    UNDO = "undo"
    REDO = "redo"
    START_OVER = "start-over"  # Restart, as a step that can be undone
    RESTART = "restart"  # only in older logs: undoes every step
    NEXT_ROUND = "next-round"
    GIVE_UP = "give-up"
    HINT = "hint"
    REWIND = "rewind"
    WARNED = "warned"  # the indicator showed "lost"


HELP = frozenset({Act.HINT, Act.REWIND, Act.WARNED})


class Entry(NamedTuple):
    at: int
    act: Act
    moves: tuple[Move, ...] = ()

    def __str__(self) -> str:
        return " ".join([str(self.at), self.act, *map(str, self.moves)])


def parse_entry(line: str) -> Entry:
    at, act, *moves = line.split()
    return Entry(int(at), Act(act), tuple(map(parse_move, moves)))


class UnreadableRecord(ValueError):
    """A stored game that is malformed, or that its rules do not allow."""


def new_id() -> str:
    return os.urandom(12).hex()


def local_now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


@dataclass
class Record:
    game_id: str
    rules_version: int
    cards: str
    mode: Mode = Mode.COUNTED
    deal: int | None = None
    daily: date | None = None
    grade: int | None = None
    id: str = field(default_factory=new_id)
    started: datetime = field(default_factory=local_now)
    milliseconds: int = 0
    log: list[Entry] = field(default_factory=list)
    cells: int | None = None  # if fewer than all
    pace: Pace | None = None

    @property
    def slot(self) -> Slot:
        if self.mode is not Mode.COUNTED:
            return Slot.UNCOUNTED
        return Slot.DAILY if self.daily else Slot.ORDINARY

    @property
    def has_moves(self) -> bool:
        return any(entry.act in (Act.MOVE, Act.SEND_HOME) for entry in self.log)

    @property
    def counts(self) -> bool:
        return self.mode is Mode.COUNTED and self.has_moves

    @property
    def unaided(self) -> bool:
        return not any(entry.act in HELP for entry in self.log)

    def to_json(self) -> str:
        return json.dumps(
            {"game" if name == "game_id" else name: value for name, value in vars(self).items()}
            | {
                "daily": self.daily and self.daily.isoformat(),
                "started": self.started.isoformat(),
                "log": "\n".join(map(str, self.log)),
            }
        )


def parse_record(text: str) -> Record:
    try:
        fields = json.loads(text)
        record = Record(
            game_id=_typed(fields["game"], str),
            rules_version=_typed(fields["rules_version"], int),
            cards=_typed(fields["cards"], str),
            mode=Mode(fields["mode"]),
            deal=_typed(fields["deal"], int | None),
            daily=None if fields["daily"] is None else date.fromisoformat(fields["daily"]),
            grade=_typed(fields["grade"], int | None),
            id=_typed(fields["id"], str),
            started=datetime.fromisoformat(fields["started"]),
            milliseconds=_typed(fields["milliseconds"], int),
            log=[parse_entry(line) for line in _typed(fields["log"], str).splitlines()],
            cells=_typed(fields.get("cells"), int | None),
            pace=None if fields.get("pace") is None else Pace(fields["pace"]),
        )
    except (ValueError, KeyError, TypeError) as error:
        raise UnreadableRecord(str(error)) from error
    numbered = record.deal is not None or record.mode is not Mode.COUNTED
    in_range = FIRST_DEAL <= (FIRST_DEAL if record.deal is None else record.deal) <= LAST_DEAL
    if not (
        numbered
        and in_range
        and record.cells in _CELLS
        and record.grade in _GRADES
        and 0 <= record.milliseconds < _LONGEST_MS
    ):
        raise UnreadableRecord("a figure is out of range")
    return record


def _typed(value: Any, kind: Any) -> Any:
    if not isinstance(value, kind):
        raise TypeError(f"{value!r} is not {kind}")
    return value
