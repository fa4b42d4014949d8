"""Turns "this card, that pile" into requests. The pointer and the keyboard share it, and its selection.

A request leaves the selection alone. It goes when the table changes, so it outlasts a refusal.
"""

from PySide6.QtCore import QObject, Signal

from cardgames.core.cards import Card
from cardgames.core.moves import Move, Pile
from cardgames.ui.table.highlights import Highlights
from cardgames.ui.table.scene import TableScene


class Picker(QObject):
    movesRequested = Signal(object)
    picked = Signal(object)
    pointedAt = Signal(object)
    selectionChanged = Signal()

    def __init__(self, scene: TableScene, highlights: Highlights) -> None:
        super().__init__(scene)
        self._scene = scene
        self._highlights = highlights
        self.watching = False  # a replay is on the table

    @property
    def active(self) -> bool:
        scene = self._scene
        playable = scene.state is not None and scene.presenter.rules.movable(scene.state)
        return bool(playable) and not (self.watching or scene.covered)

    @property
    def selected(self) -> Card | None:
        return self._highlights.selected

    def targets(self, card: Card) -> list[Pile]:
        presenter, state = self._scene.presenter, self._scene.state

        def takes_it(pile: Pile) -> bool:
            moves = presenter.moves_to(state, card, pile)
            return presenter.rules.refusal(state, moves[0]) is None

        return list(filter(takes_it, presenter.rules.destinations))

    def light_targets(self, card: Card | None) -> None:
        presenter, state = self._scene.presenter, self._scene.state
        piles = self.targets(card) if card else []
        self._highlights.targets = [presenter.moves_to(state, card, pile)[-1].to for pile in piles if card]
        self._highlights.refresh()

    def select(self, card: Card | None) -> None:
        if card and not self._scene.presenter.carried(self._scene.state, card):
            self.refuse_lift(card)
            return
        self._highlights.selected = card
        self.light_targets(card)
        self.selectionChanged.emit()
        if card:
            self.picked.emit(card)

    def refuse_lift(self, card: Card) -> None:
        """The rules say why the card cannot be picked up."""
        self.movesRequested.emit((Move(card, self._scene.pile_of(card)),))

    def put(self, card: Card, pile: Pile) -> None:
        self.movesRequested.emit(self._scene.presenter.moves_to(self._scene.state, card, pile))

    def might_go(self, card: Card, pile: Pile) -> bool:
        """Whether choosing that pile, with this card in the hand, asks to put it there."""
        return pile in self._scene.presenter.rules.destinations and pile != self._scene.pile_of(card)

    def send(self, card: Card) -> None:
        """Where a click sends it, or select it if that is for the player to say."""
        if move := self._scene.presenter.click_move(self._scene.state, card):
            self.put(card, move.to)
        else:
            self.select(card)

    def park(self, card: Card) -> bool:
        """Whether the game has such a move."""
        if move := self._scene.presenter.park_move(self._scene.state, card):
            self.movesRequested.emit((move,))
        return move is not None
