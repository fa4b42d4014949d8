"""Content that scrolls only where a small screen or a large font leaves no other way."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from cardgames.ui.widgets.builders import holding, with_role


class Scrolling(QScrollArea):
    """Asks for all the room that its content needs, where a QScrollArea asks for a few lines."""

    def __init__(self, content: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._inside = holding(QWidget(), content)
        with_role(self, "bare").setWidget(self._inside)
        self._inside.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        return self._inside.sizeHint()

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        wrapped = self._inside.heightForWidth(width)
        return wrapped if wrapped > 0 else self.sizeHint().height()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)


def size_for(widget: QWidget, scrolling: Scrolling, wanted: QSize, room: QSize) -> QSize:
    """The size for a widget that holds `scrolling`: what its content needs, at least `wanted`, within `room`."""
    widget.ensurePolished()
    for layout in reversed(widget.findChildren(QLayout)):  # innermost first, now that the fonts are known
        layout.invalidate()
        layout.activate()
    scrolling.updateGeometry()  # a scroll area does not pass on its content's change of size
    width = min(room.width(), max(wanted.width(), widget.sizeHint().width()))
    height = max(wanted.height(), widget.heightForWidth(width))
    if height > room.height():
        width += scrolling.verticalScrollBar().sizeHint().width()
    return QSize(width, height).boundedTo(room)
