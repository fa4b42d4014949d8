"""What the scene needs to know about a game. Each game has one presenter."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsItem

from cardgames.core.cards import Card
from cardgames.core.layout import Box, TableLayout
from cardgames.core.moves import IllegalMove, Move, Pile
from cardgames.core.rules import Rules, StateT
from cardgames.ui.i18n import tr
from cardgames.ui.table.art.pixmaps import Emblem, Mark
from cardgames.ui.table.words import card_name


class Presenter(ABC, Generic[StateT]):
    rules: Rules[StateT]
    focus_piles: tuple[Pile, ...]
    pile_keys: dict[Qt.Key, Pile]
    gauges: tuple[QGraphicsItem, ...] = ()
    """What else stands on the table, kept up to date by `update_gauges`."""
    repeated_clicks_count = False
    """Against the clock, a second click on one spot plays the next card, if there was time to see it."""
    mirrored = False
    """For a left-handed player. The scene sets it before each `lay_out`."""

    @property
    def click_selects(self) -> bool:
        return False

    @abstractmethod
    def lay_out(self, state: StateT, width: float, height: float) -> TableLayout: ...

    @abstractmethod
    def click_move(self, state: StateT, card: Card) -> Move | None:
        """What a click asks for, legal or not. None selects the card."""

    @abstractmethod
    def pile_name(self, pile: Pile) -> str: ...

    @abstractmethod
    def refusal_text(self, state: StateT, refusal: IllegalMove) -> str: ...

    def describe(self, state: StateT, pile: Pile | None) -> str:
        """For a screen reader: what the gauges shows about a pile, or about the whole table."""
        return ""

    def move_text(self, move: Move) -> str:
        return tr("{card} to {pile}", card=card_name(move.card), pile=self.pile_name(move.to))

    def step_text(self, moves: Sequence[Move]) -> str:
        """What follows Undo or Redo in the menu."""
        return self.move_text(moves[0]) if moves else tr("the start of the round")

    def lay_out_win(self, state: StateT, width: float, height: float) -> TableLayout:
        return self.lay_out(state, width, height)

    def route(self, table: TableLayout, source: Box, target: Box) -> list[tuple[float, float]]:
        """The corners of a hint's arrow, which hides no index: here, by way of the felt under the upper card."""
        lane = (min(source.y, target.y) + source.height + max(source.y, target.y)) / 2
        start, end = (box.x + box.width * 0.85 for box in (source, target))
        return [(start, source.centre[1]), (start, lane), (end, lane), (end, target.y + target.height * 0.7)]

    def deal_origin(self, layout: TableLayout, width: float, height: float) -> tuple[float, float]:
        return (width - layout.card_width) / 2, height + layout.card_width / 4

    def update_gauges(self, state: StateT, layout: TableLayout) -> None:
        return

    def emblem(self, state: StateT, pile: Pile) -> Emblem:
        return None

    def is_wild(self, card: Card) -> bool:
        return False

    def marks(self, state: StateT, pointed_at: Card | None) -> dict[Card, Mark]:
        return {}

    def tooltip(self, state: StateT, card: Card) -> str:
        """What the marks mean that show while this card is pointed at."""
        return ""

    def meant_by_key(self, state: StateT, top: Card, pile: Pile) -> Card:
        """A key names only a pile. This is the card of it that is meant to go to the other."""
        return top

    def carried(self, state: StateT, card: Card) -> tuple[Card, ...]:
        """The cards that come up when this one is grabbed."""
        return (card,) if card in self.rules.movable(state) else ()

    def would_carry(self, state: StateT, card: Card) -> bool:
        """Whether a click on this covered card would move it, if only a setting were on."""
        return False

    def refusal_offer(self, state: StateT, refusal: IllegalMove) -> tuple[str, str] | None:
        """A setting that would allow the move: its name, and the text of a button that turns it on."""
        return None

    def moves_to(self, state: StateT, card: Card, pile: Pile) -> tuple[Move, ...]:
        """What putting the card on the pile asks for, legal or not."""
        return (Move(card, pile),)

    def park_move(self, state: StateT, card: Card) -> Move | None:
        """What a right-click asks for."""
        return None
