"""How Eight Off looks, takes gestures and explains itself."""

from PySide6.QtCore import Qt

from cardgames.core.cards import ACE, KING, Card, Suit
from cardgames.core.layout import Box, TableLayout
from cardgames.core.moves import IllegalMove, Move, Pile
from cardgames.games.eight_off import gestures, layout
from cardgames.games.eight_off.rules import RULES, Refusal
from cardgames.games.eight_off.state import CELL, CELLS, COLUMN, COLUMNS, HOME, HOMES, State
from cardgames.ui.games.eight_off.options import EightOffSettings
from cardgames.ui.i18n import tr
from cardgames.ui.play.preferences import Preferences
from cardgames.ui.table.art.pixmaps import SHUT, Emblem, Mark
from cardgames.ui.table.presenter import Presenter
from cardgames.ui.table.words import card_name, suit_name

_KEYS = dict(zip("12345678QWERTYUIF", (*COLUMNS, *CELLS, HOMES[0]), strict=True))


class EightOffPresenter(Presenter[State]):
    rules = RULES
    focus_piles = COLUMNS + CELLS + HOMES

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.pile_keys = {Qt.Key(ord(key)): pile for key, pile in _KEYS.items()}

    def _settings(self) -> EightOffSettings:
        return self._preferences.of(EightOffSettings)

    @property
    def click_selects(self) -> bool:
        return self._settings().click_selects

    def lay_out(self, state: State, width: float, height: float) -> TableLayout:
        return layout.lay_out(state, width, height, self.mirrored)

    def lay_out_win(self, state: State, width: float, height: float) -> TableLayout:
        return layout.lay_out_win(state, width, height, self.mirrored)

    def route(self, table: TableLayout, source: Box, target: Box) -> list[tuple[float, float]]:
        return layout.route(table, source, target)

    def describe(self, state: State, pile: Pile | None) -> str:
        return tr("That cell is shut in this game.") if pile and state.is_shut(pile) else ""

    def emblem(self, state: State, pile: Pile) -> Emblem:
        if state.is_shut(pile):
            return SHUT
        return Suit(pile.number) if pile.kind == HOME else KING if pile.kind == COLUMN else None

    def marks(self, state: State, pointed_at: Card | None) -> dict[Card, Mark]:
        marks = {}
        if self._settings().show_needed:
            marks = {Card(state.homes[suit] + 1, suit): Mark.NEEDED for suit in Suit}
        if pointed_at and self._settings().show_neighbours and state.pile_of(pointed_at).kind != HOME:
            for step, mark in ((1, Mark.PARENT), (-1, Mark.CHILD)):
                neighbour = Card(pointed_at.rank + step, pointed_at.suit)
                marks[neighbour] = marks.get(neighbour, Mark.NONE) | mark
        return {card: mark for card, mark in marks.items() if ACE <= card.rank <= KING}

    def tooltip(self, state: State, card: Card) -> str:
        texts = {Mark.PARENT: tr("▲ It goes on the {card}."), Mark.CHILD: tr("▼ The {card} goes on it.")}
        marked = self.marks(state, card).items()
        return "\n".join(
            texts[kind].format(card=card_name(other))
            for kind in texts
            for other, mark in marked
            if mark & kind
        )

    def meant_by_key(self, state: State, top: Card, pile: Pile) -> Card:
        return gestures.head_for(state, top, pile)

    def would_carry(self, state: State, card: Card) -> bool:
        return gestures.run_move(state, card) is not None

    def refusal_offer(self, state: State, refusal: IllegalMove) -> tuple[str, str] | None:
        is_run = refusal.reason is Refusal.COVERED and gestures.run_from(state, refusal.move.card)
        return (
            ("drag_runs", tr("Let runs play themselves out"))
            if is_run and not self._settings().drag_runs
            else None
        )

    def carried(self, state: State, card: Card) -> tuple[Card, ...]:
        run = gestures.run_from(state, card) if self._settings().drag_runs else ()
        return run or super().carried(state, card)

    def moves_to(self, state: State, card: Card, pile: Pile) -> tuple[Move, ...]:
        if pile.kind == HOME:  # any foundation stands for the card's own
            return (Move(card, HOMES[card.suit]),)
        run = gestures.run_moves(state, card, pile) if self._settings().drag_runs else ()
        return run or (Move(card, pile),)

    def click_move(self, state: State, card: Card) -> Move:
        if gestures.run_from(state, card)[1:]:
            return gestures.run_move(state, card) or Move(card, state.pile_of(card))
        return gestures.click_move(state, card) or self.park_move(state, card)

    def park_move(self, state: State, card: Card) -> Move:
        if card in state.cells:
            return Move(card, state.pile_of(card))
        return Move(card, (state.free_cells or CELLS)[0])

    def pile_name(self, pile: Pile) -> str:
        if pile.kind == HOME:
            return tr("the {suit} foundation", suit=suit_name(pile.number))
        if pile.kind == CELL:
            return tr("cell {number}", number=pile.number + 1)
        return tr("column {number}", number=pile.number + 1)

    def refusal_text(self, state: State, refusal: IllegalMove) -> str:
        card, to = refusal.move
        match refusal.reason:
            case Refusal.STAYS_HOME:
                return tr("A card on a foundation stays there, unless you undo.")
            case Refusal.COVERED:
                return self._covered_text(state, card, to)
            case Refusal.CELL_TAKEN if to == state.pile_of(card):
                if gestures.click_move(state, card):
                    return tr("The {card} is in a cell already.", card=card_name(card))
                return tr("Nothing takes the {card} yet.", card=card_name(card))
            case Refusal.CELL_TAKEN:
                return tr("A cell holds only one card.") if state.free_cells else tr("Every cell is full.")
            case Refusal.CELL_SHUT:
                return tr("That cell is shut in this game.")
            case Refusal.KINGS_ONLY:
                return tr("Only a king goes into an empty column.")
            case Refusal.NOT_ITS_PARENT:
                return _parent_text(card)
            case _:
                needed = Card(state.homes[card.suit] + 1, card.suit)
                return tr("The foundation needs the {card} first.", card=card_name(needed))

    def _covered_text(self, state: State, card: Card, to: Pile) -> str:
        run = gestures.run_from(state, card)
        if not run:
            return tr("That card is covered, and cards move one at a time.")
        if not self._settings().drag_runs:
            return tr("Cards move one at a time.")
        if len(run) - 1 > len(state.free_cells):
            return tr("Cards move one at a time, so that run needs %Ln free cell(s).", len(run) - 1)
        return _parent_text(card) if to.kind == COLUMN else tr("A run can only go to another column.")


def _parent_text(card: Card) -> str:
    if card.rank == KING:
        return tr("A king can start an empty column, but goes on no other card.")
    parent = Card(card.rank + 1, card.suit)
    return tr("The {card} goes only on the {parent}.", card=card_name(card), parent=card_name(parent))
