"""What a game is, apart from how it looks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic

from cardgames.core.record import Record, UnreadableRecord
from cardgames.core.rules import Rules, StateT

Query = Callable[[str, Sequence[Any]], list[Any]]
"""Gives the rows of an SQL query over the store."""


@dataclass(frozen=True)
class Game(Generic[StateT]):
    id: str
    """As the command line and the store have it."""
    name: str
    rules_by_version: Mapping[int, Rules[StateT]]
    """Every version that was ever released, since a record is replayed by its own."""
    daily: Callable[[date, Callable[[], bool]], tuple[int, int | None]]
    """The deal and the grade of a day's challenge. It may search, polling its argument `cancelled`."""
    figures: Callable[[Query], dict[str, Any]]
    """Its summary in `cardgames stats`."""

    @property
    def rules(self) -> Rules[StateT]:
        """Those that a new game is played by."""
        return self.rules_by_version[max(self.rules_by_version)]

    def rules_of(self, record: Record) -> Rules[StateT]:
        if record.game_id != self.id or record.rules_version not in self.rules_by_version:
            raise UnreadableRecord(f"no rules for {record.game_id} version {record.rules_version}")
        return self.rules_by_version[record.rules_version]

    def new_record(self, cards: str = "", **details: Any) -> Record:
        """Of these cards, or else of the deal in the details."""
        return Record(
            self.id, max(self.rules_by_version), cards or self.rules.deal(details["deal"]), **details
        )
