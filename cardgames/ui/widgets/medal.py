"""A medal on its ribbon, drawn as vectors at any size. A medal is "gold", "silver" or "bronze"."""

from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontInfo,
    QGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget
from shiboken6 import isValid

from cardgames.ui.table.art.vectors import blank_pixmap, painting
from cardgames.ui.table.motion import Motion
from cardgames.ui.widgets.theme import colours

# The drawing's own units. Its origin is the middle of the disc, which touches the bottom edge.
_WIDTH, _HEIGHT, _RADIUS = 100, 128, 46
_RIBBON_TOP = _RADIUS + 2 - _HEIGHT
_LEAST_HEIGHT_FOR_DETAIL = 48  # in pixels; a smaller medal has a large star in place of its wreath
_ARRIVAL_MS = 1_100
_FALL = 0.5  # the share of the arrival in which it drops into place; a glint crosses it in the rest


class _Metal(NamedTuple):
    light: str
    middle: str
    dark: str
    edge: str
    ribbon: str


_METALS = {
    "gold": _Metal("#fff6b8", "#ffd426", "#eda400", "#b57600", ribbon="#d0303c"),
    "silver": _Metal("#ffffff", "#d5dce5", "#9ba7b7", "#66727f", ribbon="#2f66c4"),
    "bronze": _Metal("#ffd2a8", "#dc8d4e", "#aa5b26", "#743a14", ribbon="#1f8a5b"),
}


def draw_medal(painter: QPainter, box: QRectF, medal: str, glint: float = 0) -> None:
    """Draw it as large as fits the box. `glint`, from 0 to 1, is how far a streak of light has crossed it."""
    metal = _METALS[medal]
    painter.save()
    _use_own_units(painter, box)
    _draw_ribbon(painter, QColor(metal.ribbon))
    _draw_disc(painter, metal)
    relief = _star(29) if box.height() < _LEAST_HEIGHT_FOR_DETAIL else _star(19) + _wreath()
    painter.fillPath(relief.translated(0.9, 1.3), QColor(metal.edge))
    painter.fillPath(relief, _sheen(metal.light, metal.light, metal.middle))
    if 0 < glint < 1:
        _draw_glint(painter, glint)
    painter.restore()


def metal_colours(medal: str) -> tuple[str, str]:
    """The colour of its face, and of its edge."""
    return _METALS[medal].middle, _METALS[medal].edge


def medal_pixmap(medal: str, height: int, ratio: float) -> QPixmap:
    """A square picture for an icon or a table's cell. `ratio` is the widget's `devicePixelRatioF`."""
    pixmap = blank_pixmap(height, height, ratio)
    with painting(pixmap) as painter:
        draw_medal(painter, QRectF(0, 0, height, height), medal)
    return pixmap


class MedalView(QWidget):
    """Shows a medal, or with None the empty place of one. It is `ems` times as high as its font.

    Given a `motion`, the medal drops into its place when it is first seen, unless animation is off.
    """

    def __init__(self, medal: str | None, ems: float = 1.6, motion: Motion | None = None) -> None:
        super().__init__()
        self.medal = medal
        self.arrived = 1.0  # the share of its arrival that has passed
        self._ems, self._motion = ems, motion
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_medal(self, medal: str | None) -> None:
        if medal != self.medal:
            self.medal = medal
            self.update()
            if self.isVisible():
                self._arrive()

    def sizeHint(self) -> QSize:
        height = self._ems * QFontInfo(self.font()).pixelSize()
        return QSize(round(height * _WIDTH / _HEIGHT), round(height))

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():  # as it is when a minimised window comes back
            self._arrive()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, fallen = QRectF(self.rect()), min(1, self.arrived / _FALL)
        with QPainter(self) as painter:
            if self.medal is None:
                _draw_empty_place(painter, box)
                return
            # It grows from the top of its ribbon, and bounces as the ribbon pulls tight.
            size = QEasingCurve(QEasingCurve.Type.OutBounce).valueForProgress(fallen)
            painter.setOpacity(min(1, fallen * 4))
            box.setHeight(box.height() * (0.4 + 0.6 * size))
            draw_medal(painter, box, self.medal, glint=(self.arrived - _FALL) / (1 - _FALL))

    def _arrive(self) -> None:
        def show(share: float) -> None:
            if isValid(self):  # its panel may have been closed meanwhile
                self.arrived = share
                self.update()

        if self.medal and self._motion and self._motion.pace:
            self._motion.play(_ARRIVAL_MS * self._motion.pace, show)


def _use_own_units(painter: QPainter, box: QRectF) -> None:
    scale = min(box.width() / _WIDTH, box.height() / _HEIGHT)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.translate(box.center())
    painter.scale(scale, scale)
    painter.translate(0, -_RIBBON_TOP - _HEIGHT / 2)


def _draw_empty_place(painter: QPainter, box: QRectF) -> None:
    _use_own_units(painter, box)
    painter.translate(0, _RIBBON_TOP + _HEIGHT / 2)  # with no ribbon, the disc is in the middle
    painter.fillPath(_star(19) + _wreath(), QColor(colours().hover))
    painter.setPen(QPen(QColor(colours().line), 2, Qt.PenStyle.DashLine))
    painter.drawEllipse(QPointF(), _RADIUS, _RADIUS)


def _draw_ribbon(painter: QPainter, colour: QColor) -> None:
    """Two straps that cross behind the disc, each with a white stripe."""
    for side, shade in ((1, colour.darker(128)), (-1, colour)):
        for half_width, fill in ((14, shade), (3, QColor(255, 255, 255, 225))):
            top, bottom = 26 * side, 2 * side
            corners = [
                QPointF(top - half_width, _RIBBON_TOP),
                QPointF(top + half_width, _RIBBON_TOP),
                QPointF(bottom + half_width, -30),
                QPointF(bottom - half_width, -30),
            ]
            painter.setBrush(fill)
            painter.drawPolygon(QPolygonF(corners))


def _draw_disc(painter: QPainter, metal: _Metal) -> None:
    """From the outside in: the edge, the rim, the step down from it, and the face."""
    rings: list[tuple[float, QColor | QGradient]] = [
        (_RADIUS, QColor(metal.edge)),
        (_RADIUS - 1.2, _sheen(metal.light, metal.middle, metal.dark)),
        (_RADIUS - 6.5, _sheen(metal.edge, metal.dark, metal.light)),
        (_RADIUS - 8, _sheen(metal.middle, metal.middle, metal.dark)),
    ]
    for radius, fill in rings:
        painter.setBrush(fill)
        painter.drawEllipse(QPointF(), radius, radius)


def _draw_glint(painter: QPainter, share: float) -> None:
    middle = (2 * share - 1) * (_RADIUS + 10)
    streak = QLinearGradient(middle - 12, middle - 12, middle + 12, middle + 12)
    for at, alpha in ((0, 0), (0.5, 210), (1, 0)):
        streak.setColorAt(at, QColor(255, 255, 255, alpha))
    painter.setBrush(streak)
    painter.drawEllipse(QPointF(), _RADIUS - 1, _RADIUS - 1)


def _sheen(first: str, middle: str, last: str) -> QGradient:
    """From the top left of the disc, where the light comes from, to its bottom right."""
    gradient = QLinearGradient(-30, -34, 30, 34)
    for at, colour in ((0, first), (0.45, middle), (1, last)):
        gradient.setColorAt(at, QColor(colour))
    return gradient


def _star(radius: float) -> QPainterPath:
    reaches = [radius, radius * 0.43] * 5
    corners = [
        QPointF(reach * sin(at * pi / 5), -reach * cos(at * pi / 5)) for at, reach in enumerate(reaches)
    ]
    star = QPainterPath()
    star.addPolygon(QPolygonF(corners))
    star.closeSubpath()
    return star


def _wreath() -> QPainterPath:
    """Two branches of leaves that climb from the bottom of the face."""
    leaf = QPainterPath(QPointF(0, 0))
    leaf.quadTo(5, -5, 11, 0)
    leaf.quadTo(5, 5, 0, 0)
    wreath = QPainterPath()
    wreath.setFillRule(Qt.FillRule.WindingFill)
    for side in (1, -1):
        for degrees in range(4, 150, 20):
            for splay in (-38, 14):
                place = QTransform().scale(side, 1).rotate(-degrees).translate(0, 29).rotate(splay)
                wreath.addPath(place.scale(0.8, 0.8).map(leaf))
    return wreath
