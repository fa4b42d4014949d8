"""What a screen reader can do to a pile or a card: give it the focus, and then what a key would do there."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessibleActionInterface, QKeySequence
from PySide6.QtWidgets import QApplication

from cardgames.core.cards import Card
from cardgames.core.moves import Pile
from cardgames.ui.i18n import tr
from cardgames.ui.table.view import TableView

PRESS, FOCUS = QAccessibleActionInterface.pressAction(), QAccessibleActionInterface.setFocusAction()
SEND = "Send"
_KEYS = {PRESS: Qt.Key.Key_Space, SEND: Qt.Key.Key_Return}


class Actions(QAccessibleActionInterface):
    """The actions of one pile, or of one card in it."""

    def __init__(self, view: TableView, pile: Pile, card: Card | None) -> None:
        super().__init__()
        self._view, self._pile, self._card = view, pile, card

    def actionNames(self) -> list[str]:
        view, scene = self._view, self._view.table
        # Unlike keys and clicks, these would get past a dialog or another page.
        if not (view.isVisible() and QApplication.activeModalWidget() is None and view.picker.active):
            return []
        if self._pile not in scene.presenter.focus_piles:
            return []
        return [PRESS, SEND, FOCUS] if self._card in (None, *scene.piles[self._pile]) else []

    def doAction(self, name: str) -> None:
        if name not in self.actionNames():
            return
        view = self._view
        view.pointer.cancel()
        if not view.hasFocus():
            view.keyboard.set_focus(None)  # so that it is announced anew
            view.setFocus()
        view.keyboard.set_focus(self._pile, self._card)
        if name == SEND:
            view.picker.select(None)  # or Enter would send the selected card instead of this one
        if name in _KEYS:
            view.keyboard.press(_KEYS[name], repeating=False)

    def keyBindingsForAction(self, name: str) -> list[str]:
        return [QKeySequence(_KEYS[name]).toString()] if name in _KEYS else []

    def localizedActionName(self, name: str) -> str:
        return {PRESS: tr("Pick up or put down"), SEND: tr("Send"), FOCUS: tr("Focus")}.get(name, "")

    def localizedActionDescription(self, name: str) -> str:
        return {
            PRESS: tr("Pick up a card, or put it down"),
            SEND: tr("Send the card where a click would"),
        }.get(name, "")
