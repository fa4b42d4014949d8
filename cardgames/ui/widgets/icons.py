"""Our own icons, in the colours in use, and buttons that show only an icon."""

from functools import lru_cache

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtWidgets import QToolButton

from cardgames.system.paths import RESOURCES
from cardgames.ui.table.art.vectors import blank_pixmap, draw_shape, painting
from cardgames.ui.widgets.builders import Choice
from cardgames.ui.widgets.theme import Colours, colours, rem


def app_icon() -> QIcon:
    return QIcon(str(RESOURCES / "art" / "icon.svg"))


def icon_size() -> QSize:
    return QSize(20, 20) * max(1, rem(1) / 15)


def icon(name: str) -> QIcon:
    return QIcon(_VectorIcon(name, colours()))


class _VectorIcon(QIconEngine):
    """Draws a shape at whatever size and pixel ratio it is shown, so that it is sharp on every screen."""

    def __init__(self, name: str, palette: Colours) -> None:
        super().__init__()
        self._name, self._palette = name, palette

    def scaledPixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State, scale: float) -> QPixmap:
        colour = self._palette.disabled if mode == QIcon.Mode.Disabled else self._palette.text
        return _drawn(self._name, colour, min(size.width(), size.height()), scale)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        return self.scaledPixmap(size, mode, state, 1)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        ratio = painter.device().devicePixelRatioF()
        painter.drawPixmap(rect.topLeft(), self.scaledPixmap(rect.size(), mode, state, ratio))

    def clone(self) -> QIconEngine:
        return _VectorIcon(self._name, self._palette)


@lru_cache(maxsize=256)
def _drawn(name: str, colour: str, side: int, ratio: float) -> QPixmap:
    pixmap = blank_pixmap(side, side, ratio)
    with painting(pixmap) as painter:
        draw_shape(painter, "icons", name, colour, scale=side / 24)
    return pixmap


def icon_button(name: str, choice: Choice) -> QToolButton:
    made = QToolButton()
    name_button(made, choice.text)
    made.setIcon(icon(name))
    made.setIconSize(icon_size() * 0.8)
    made.clicked.connect(lambda: choice.act())
    return made


def name_button(tool: QToolButton, text: str) -> None:
    tool.setText(text)
    tool.setToolTip(text)
    tool.setAccessibleName(text)
