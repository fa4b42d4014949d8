"""The table as a screen reader sees it: the view holds piles, and piles hold cards."""

from typing import cast

from PySide6.QtCore import QObject, QRect, QRectF, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent, QAccessibleInterface, QWindow
from PySide6.QtWidgets import QAccessibleWidget
from shiboken6.Shiboken import VoidPtr

from cardgames.core.cards import Card
from cardgames.core.layout import Box
from cardgames.core.moves import Pile
from cardgames.ui.i18n import tr
from cardgames.ui.table.accessibility.actions import Actions
from cardgames.ui.table.view import TableView
from cardgames.ui.table.words import card_name


def install() -> None:
    QAccessible.installFactory(_factory)


def report_focus(view: TableView, pile: Pile) -> None:
    table = _table_of(view)
    table.report_focus(table.part(pile, view.highlights.focused_card))


def report_changes(view: TableView) -> None:
    _table_of(view).report_changes()


def piles_in_words(view: TableView) -> list[str]:
    """All that can be seen of each pile that the keys reach."""
    piles = view.table.presenter.focus_piles if view.table.piles else ()
    parts = map(_table_of(view).part, piles)
    return [", ".join(filter(None, (part.text(QAccessible.Text.Name), part.details()))) for part in parts]


def _table_of(view: TableView) -> "_Table":
    return cast(_Table, QAccessible.queryAccessibleInterface(view))


def _report(part: QAccessibleInterface, change: QAccessible.Event) -> None:
    QAccessible.updateAccessibility(QAccessibleEvent(part, change))


def _factory(_class_name: str, target: QObject) -> QAccessibleInterface | None:
    return _Table(target) if isinstance(target, TableView) else None


class _Table(QAccessibleWidget):
    """The root of the tree. Its children are the piles."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view, QAccessible.Role.List)
        self.view = view
        # Qt keeps the pointers that it is given, so each part must outlive the call that made it.
        self._parts: dict[tuple[Pile, Card | None], _Part] = {}
        self.reported_focus: _Part | None = None
        self._settled = QTimer(view, singleShot=True)
        self._settled.timeout.connect(self.report_changes)
        for changed in (view.table.stateShown, view.picker.selectionChanged):
            changed.connect(self._settled.start)

    def part(self, pile: Pile, card: Card | None = None) -> "_Part":
        if (pile, card) not in self._parts:
            self._parts[pile, card] = _Part(self, pile, card)
        return self._parts[pile, card]

    def report_focus(self, part: "_Part") -> None:
        self.reported_focus = part
        _report(part, QAccessible.Event.Focus)

    def text(self, kind: QAccessible.Text) -> str:
        if kind == QAccessible.Text.Description:
            return self.view.accessibleDescription() or tr("D says the cards, and S the score.")
        return tr("Card table") if kind == QAccessible.Text.Name else ""

    def childCount(self) -> int:
        return len(self.view.table.piles)

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        return self.part(list(self.view.table.piles)[index]) if 0 <= index < self.childCount() else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return next((index for index in range(self.childCount()) if self.child(index) is child), -1)

    def focusChild(self) -> "_Part | None":  # type: ignore[override]
        pile, card = self.view.highlights.focus, self.view.highlights.focused_card
        return self.part(pile, card) if pile in self.view.table.piles else None

    def report_changes(self) -> None:
        """A screen reader keeps what it has read until it is told otherwise."""
        if not QAccessible.isActive():
            return
        for part in list(self._parts.values()):
            part.report_changes()
        if self.view.hasFocus() and (focus := self.focusChild()) and focus is not self.reported_focus:
            self.report_focus(focus)  # the focused card has moved away, and its pile has the focus now


class _Part(QAccessibleInterface):
    """A pile, or a card in it.

    A card that moves to another pile becomes another part, because Linux's accessibility service (AT-SPI) is
    never told that a part has a new parent.
    """

    def __init__(self, table: _Table, pile: Pile, card: Card | None) -> None:
        super().__init__()
        self._table, self._view, self._scene = table, table.view, table.view.table
        self._pile, self._card = pile, card
        self._actions = Actions(table.view, pile, card)
        self._reported = self._facts()

    def report_changes(self) -> None:
        before, self._reported = self._reported, self._facts()
        if self is self._table.reported_focus and not self._view.accessibleDescription():
            # It would be read out on top of the move's announcement, so it waits until the focus has left.
            described = QAccessible.Event.DescriptionChanged
            self._reported[described] = before.get(described, "")
        for change, fact in self._reported.items():
            if fact != before.get(change):
                _report(self, change)

    def _facts(self) -> dict[QAccessible.Event, str]:
        """What a screen reader knows of this part, keyed by the event that reports a change in it."""
        if not self.isValid():
            return {}
        event, state = QAccessible.Event, self.state()
        return {
            event.SelectionAdd if state.selected else event.SelectionRemove: "",
            event.ObjectHide if state.invisible else event.ObjectShow: "",
            event.NameChanged: self.text(QAccessible.Text.Name),
            event.DescriptionChanged: self.text(QAccessible.Text.Description),
        }

    def _readable(self) -> tuple[Card, ...]:
        """Those of the pile's cards that a sighted player can read."""
        if self._scene.covered:
            return ()
        places = self._scene.layout.places
        by_spot = {places[card][:2]: card for card in self._scene.piles.get(self._pile, ())}
        return tuple(card for card in by_spot.values() if places[card].face_up)

    def _cards(self) -> tuple[Card, ...]:
        return () if self._card else self._readable()

    def interface_cast(self, kind: QAccessible.InterfaceType) -> Actions | VoidPtr:  # type: ignore[override]
        # PySide crashes on None here.
        return self._actions if kind == QAccessible.InterfaceType.ActionInterface else VoidPtr(0)

    def text(self, kind: QAccessible.Text) -> str:
        if not self.isValid() or kind not in (QAccessible.Text.Name, QAccessible.Text.Description):
            return ""
        if kind == QAccessible.Text.Description:
            # `Voice` may speak through the view's description. It is heard only from the part with the focus.
            has_focus = self is self._table.reported_focus
            return (has_focus and self._view.accessibleDescription()) or self.details()
        if self._card:
            return card_name(self._card)
        pile, cards = self._pile, self._cards()
        count = len(self._scene.piles[pile])
        top = card_name(cards[-1]) if cards else tr("%Ln card(s) face down", count) if count else tr("empty")
        return f"{self._scene.presenter.pile_name(pile)}: {top}"

    def details(self) -> str:
        """What the game says of a pile, or else the cards under its top one, from the nearest on."""
        if self._card:
            return ""
        under = ", ".join(map(card_name, self._cards()[-2::-1]))
        about = self._scene.presenter.describe(self._scene.state, self._pile)
        return about or (tr("on {cards}", cards=under) if under else "")

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.Graphic if self._card else QAccessible.Role.ListItem

    def state(self) -> QAccessible.State:
        state, highlights = QAccessible.State(), self._view.highlights
        cards, has_focus = self._readable(), self._view.hasFocus()
        state.invisible = self._card is not None and self._card not in cards
        state.focusable = state.selectable = self._pile in self._scene.presenter.focus_piles
        state.focused = has_focus and (self._pile, self._card) == (highlights.focus, highlights.focused_card)
        state.selected = highlights.selected in cards and self._card in (None, highlights.selected)
        return state

    def rect(self) -> QRect:
        layout = self._scene.layout
        if self._card and self._card not in self._readable():
            return QRect()
        box = layout.box_of(self._card) if self._card else layout.zones.get(self._pile, Box(0, 0, 0, 0))
        area = QRectF(*box).toRect()
        return QRect(self._view.mapToGlobal(area.topLeft()), area.size())

    def parent(self) -> QAccessibleInterface:
        return self._table.part(self._pile) if self._card else self._table

    def childCount(self) -> int:
        return len(self._cards())

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        return self._table.part(self._pile, self._cards()[index]) if 0 <= index < self.childCount() else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return next((index for index in range(self.childCount()) if self.child(index) is child), -1)

    def childAt(self, x: int, y: int) -> QAccessibleInterface | None:  # type: ignore[override]
        parts = (self._table.part(self._pile, card) for card in reversed(self._cards()))
        return next((part for part in parts if part.rect().contains(x, y)), None)

    def isValid(self) -> bool:
        return self._pile in self._scene.piles

    def object(self) -> QObject | None:  # type: ignore[override]
        return None

    def window(self) -> QWindow:
        return self._view.window().windowHandle()

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        return
