"""The table as a screen reader sees it: the view holds piles, and piles hold cards."""

from PySide6.QtCore import QObject, QRect, QRectF
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
    QWindow,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from cardgames.core.cards import Card
from cardgames.core.layout import Box
from cardgames.core.moves import Pile
from cardgames.ui.i18n import tr
from cardgames.ui.table.view import TableView
from cardgames.ui.table.words import card_name


def install() -> None:
    QAccessible.installFactory(_factory)


def announce(widget: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def announce_focus(view: TableView, pile: Pile) -> None:
    table = QAccessible.queryAccessibleInterface(view)
    if isinstance(table, _Table):
        QAccessible.updateAccessibility(QAccessibleEvent(table.part(pile), QAccessible.Event.Focus))


def _factory(_class_name: str, target: QObject) -> QAccessibleInterface | None:
    return _Table(target) if isinstance(target, TableView) else None


class _Table(QAccessibleWidget):
    def __init__(self, view: TableView) -> None:
        super().__init__(view, QAccessible.Role.List)
        self.view = view
        # Qt keeps the pointers that it is given, so each part must outlive the call that made it.
        self._parts: dict[Pile | Card, _Part] = {}

    def part(self, subject: Pile | Card) -> "_Part":
        if subject not in self._parts:
            self._parts[subject] = _Part(self, subject)
        return self._parts[subject]

    def text(self, kind: QAccessible.Text) -> str:
        scene = self.view.table
        if kind == QAccessible.Text.Description and scene.state is not None:
            return scene.presenter.describe(scene.state, None)
        return tr("Card table") if kind == QAccessible.Text.Name else ""

    def childCount(self) -> int:
        return len(self.view.table.piles)

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        return self.part(list(self.view.table.piles)[index]) if 0 <= index < self.childCount() else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return next((index for index in range(self.childCount()) if self.child(index) is child), -1)

    def focusChild(self) -> QAccessibleInterface | None:  # type: ignore[override]
        focus = self.view.highlights.focus
        return self.part(focus) if focus else None


class _Part(QAccessibleInterface):
    """A pile or a card."""

    def __init__(self, table: _Table, subject: Pile | Card) -> None:
        super().__init__()
        self._table, self._view, self._scene, self._subject = table, table.view, table.view.table, subject

    def _cards(self) -> tuple[Card, ...]:
        """Those of the pile's cards that a sighted player can read."""
        if isinstance(self._subject, Card) or self._scene.covered:
            return ()
        places = self._scene.layout.places
        by_spot = {places[card][:2]: card for card in self._scene.piles.get(self._subject, ())}
        return tuple(card for card in by_spot.values() if places[card].face_up)

    def text(self, kind: QAccessible.Text) -> str:
        subject, cards = self._subject, self._cards()
        if not self.isValid() or kind not in (QAccessible.Text.Name, QAccessible.Text.Description):
            return ""
        if isinstance(subject, Card):
            return card_name(subject) if kind == QAccessible.Text.Name else ""
        if kind == QAccessible.Text.Description:
            about = self._scene.presenter.describe(self._scene.state, subject)
            return about or ", ".join(map(card_name, cards[-2::-1]))
        count = len(self._scene.piles[subject])
        top = card_name(cards[-1]) if cards else tr("%Ln card(s) face down", count) if count else tr("empty")
        return f"{self._scene.presenter.pile_name(subject)}: {top}"

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.Graphic if isinstance(self._subject, Card) else QAccessible.Role.ListItem

    def state(self) -> QAccessible.State:
        state, highlights = QAccessible.State(), self._view.highlights
        state.focusable = self._subject in self._scene.presenter.focus_piles
        state.focused = self._subject == highlights.focus
        state.selected = highlights.selected in (self._subject, *self._cards())
        return state

    def rect(self) -> QRect:
        layout, subject = self._scene.layout, self._subject
        box = (
            layout.box_of(subject)
            if isinstance(subject, Card)
            else layout.zones.get(subject, Box(0, 0, 0, 0))
        )
        area = QRectF(*box).toRect()
        return QRect(self._view.mapToGlobal(area.topLeft()), area.size())

    def parent(self) -> QAccessibleInterface:
        subject = self._subject
        return self._table.part(self._scene.pile_of(subject)) if isinstance(subject, Card) else self._table

    def childCount(self) -> int:
        return len(self._cards())

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        return self._table.part(self._cards()[index]) if 0 <= index < self.childCount() else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return next((index for index in range(self.childCount()) if self.child(index) is child), -1)

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:  # type: ignore[override]
        parts = map(self._table.part, reversed(self._cards()))
        return next((part for part in parts if part.rect().contains(x, y)), None)

    def isValid(self) -> bool:
        return isinstance(self._subject, Card) or self._subject in self._scene.piles

    def object(self) -> QObject | None:  # type: ignore[override]
        return None

    def window(self) -> QWindow:
        return self._view.window().windowHandle()

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        return
