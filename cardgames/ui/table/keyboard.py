"""Playing by keys. The focus is a pile, shown once an arrow key has been used."""

from PySide6.QtCore import QObject, Qt, Signal

from cardgames.core.moves import Pile
from cardgames.ui.table.highlights import Highlights
from cardgames.ui.table.picker import Picker
from cardgames.ui.table.scene import TableScene

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Keyboard(QObject):
    focusMoved = Signal(object)

    def __init__(self, scene: TableScene, picker: Picker, highlights: Highlights) -> None:
        super().__init__(scene)
        self._scene, self._picker, self._highlights = scene, picker, highlights

    def press(self, key: Qt.Key, repeating: bool) -> bool:
        """Whether the key meant something. Only the arrows act again while held down."""
        picker, focus = self._picker, self._highlights.focus
        if not picker.active:
            return False
        if focus not in self._scene.piles:
            focus = None
        card = picker.selected or (self._scene.top_card(focus) if focus else None)
        pile = self._scene.presenter.pile_keys.get(key)
        if key in _ARROWS or (not (card or focus) and key in (Qt.Key.Key_Space, *_ENTER)):
            self.set_focus(
                self._neighbour(focus, *_ARROWS[key]) if focus else self._scene.presenter.focus_piles[0]
            )
        elif repeating:
            return False
        elif pile:
            self._touch(pile, toggle=False)
        elif key == Qt.Key.Key_Space and focus:
            self._touch(focus, toggle=True)
        elif key in _ENTER and card:
            if not picker.place_selected(focus, by_key=True):
                picker.send(card)
        elif key == Qt.Key.Key_C and card:
            picker.park(card)
        else:
            return False
        return True

    def set_focus(self, pile: Pile | None) -> None:
        if pile != self._highlights.focus:
            self._highlights.focus = pile
            self._highlights.pointed_at = self._scene.top_card(pile) if pile else None
            self._highlights.refresh()
            if pile:
                self.focusMoved.emit(pile)

    def _touch(self, pile: Pile, toggle: bool) -> None:
        if not self._picker.place_selected(pile, by_key=True):
            card = self._scene.top_card(pile)
            self._picker.select(None if toggle and card == self._picker.selected else card)

    def _neighbour(self, pile: Pile, right: int, down: int) -> Pile:
        slots = self._scene.layout.slots
        ahead = {}
        for other in self._scene.presenter.focus_piles:
            dx, dy = slots[other].x - slots[pile].x, slots[other].y - slots[pile].y
            along, aside = dx * right + dy * down, abs(dx * down + dy * right)
            if along > slots[pile].width / 2 and aside < 2 * along:
                ahead[other] = along + 2 * aside
        return min(ahead, key=ahead.__getitem__, default=pile)
