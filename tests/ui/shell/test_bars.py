"""The toolbar."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QToolButton


def test_new_is_not_left_highlighted_when_its_menu_closes(player):
    buttons = player.eight_off().window.bars.toolbar.findChildren(QToolButton)
    (new,) = (button for button in buttons if button.text() == "New")
    QCursor.setPos(player.view.mapToGlobal(player.view.rect().center()))
    new.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)  # as X11 leaves it
    new.menu().aboutToHide.emit()
    assert not new.underMouse()
