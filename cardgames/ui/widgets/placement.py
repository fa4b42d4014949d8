"""Keeps a window on its screen, frame and all."""

from PySide6.QtCore import QMargins, QRect, QSize
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

# A window's frame is unknown until it has been shown. Few are larger than this.
_FRAME = QMargins(8, 40, 8, 8)
_WAYLAND_PANEL = 48  # Wayland does not tell how much of a screen the panels take.


def room_for(window: QWidget) -> QRect:
    """Where the inside of the window may lie."""
    panel = _WAYLAND_PANEL if QGuiApplication.platformName().startswith("wayland") else 0
    return (window.screen().availableGeometry() - _FRAME).adjusted(0, panel, 0, 0)


def centre(window: QWidget, size: QSize, over: QRect) -> None:
    wanted = QRect(over.topLeft(), size.boundedTo(room_for(window).size()))
    wanted.moveCenter(over.center())
    window.setGeometry(_moved_into(room_for(window), wanted))


def bring_onto_screen(window: QWidget) -> None:
    """Move and shrink a window whose place was saved, perhaps on a larger monitor."""
    room, place = room_for(window), window.geometry()
    if not (window.isMaximized() or window.isFullScreen() or room.contains(place)):
        place.setSize(place.size().boundedTo(room.size()))
        window.setGeometry(_moved_into(room, place))


def _moved_into(room: QRect, place: QRect) -> QRect:
    left = max(room.left(), min(place.left(), room.right() + 1 - place.width()))
    top = max(room.top(), min(place.top(), room.bottom() + 1 - place.height()))
    return QRect(left, top, place.width(), place.height())
