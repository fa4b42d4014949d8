"""Text and small drawings on the felt."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QStyleOptionGraphicsItem, QWidget

from cardgames.ui.table.scene import TableScene
from cardgames.ui.table.sprite import EFFECT_Z, GAUGE_Z

WHITE = QColor("#ffffff")
FAINT = QColor(255, 255, 255, 205)


class Gauge(QGraphicsItem):
    """Draws a few values, in hundredths of a card's width, and again only when they change."""

    def __init__(self, draw: Callable[..., None]) -> None:
        super().__init__()
        self._draw = draw
        self._size = QRectF()
        self._unit = 0
        self.values: tuple[Any, ...] = ()
        self.setZValue(GAUGE_Z)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def show_at(self, area: QRectF, card_width: int, *values: Any) -> None:
        whole = area.toRect()
        self.setPos(whole.topLeft())
        if (whole.size(), card_width, values) != (self._size.toRect().size(), self._unit, self.values):
            self.prepareGeometryChange()
            self._size, self._unit, self.values = (
                QRectF(0, 0, whole.width(), whole.height()),
                card_width,
                values,
            )
            self.update()

    def boundingRect(self) -> QRectF:
        return self._size

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        scale = self._unit / 100
        painter.scale(scale, scale)
        painter.setPen(Qt.PenStyle.NoPen)
        self._draw(
            painter, QRectF(0, 0, self._size.width() / scale, self._size.height() / scale), *self.values
        )


def _font(size: float, bold: bool) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(size)))
    font.setBold(bold)
    return font


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    size: float,
    colour: QColor = WHITE,
    bold: bool = False,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
) -> None:
    """One line, made smaller if it would not fit. It is set in screen pixels, so that it stays crisp."""
    scale = painter.worldTransform().m11()
    area = QRectF(area.topLeft() * scale, area.size() * scale)
    font = _font(size * scale, bold)
    while font.pixelSize() > 7 and QFontMetricsF(font).horizontalAdvance(text) > area.width():
        font.setPixelSize(font.pixelSize() - 1)
    painter.save()
    painter.scale(1 / scale, 1 / scale)
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(area, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
    painter.restore()


def pop_up(scene: TableScene, text: str, x: float, y: float, size: float, colour: QColor) -> None:
    """Text that rises from (x, y) and fades. `size` is in hundredths of a card's width."""
    unit = scene.layout.card_width
    letters = QPainterPath()
    letters.addText(0, 0, _font(size * unit / 100, bold=True), text)
    letters.translate(-letters.boundingRect().center())
    rim = QGraphicsPathItem(letters)
    rim.setPen(QPen(QColor("#1c2420"), size * unit / 380, j=Qt.PenJoinStyle.RoundJoin))
    fill = QGraphicsPathItem(letters, rim)
    fill.setPen(Qt.PenStyle.NoPen)
    fill.setBrush(colour)
    for item in (rim, fill):
        item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
    rim.setZValue(EFFECT_Z)
    scene.addItem(rim)
    rise = unit * 0.22 if scene.motion.pace else 0

    def show(share: float) -> None:
        rim.setPos(round(x), round(y - rise * (1 - (1 - share) ** 2)))
        rim.setOpacity(min(1, 3 * (1 - share)))
        if share == 1:
            scene.removeItem(rim)

    scene.motion.play(750, show)
