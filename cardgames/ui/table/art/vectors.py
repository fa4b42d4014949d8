"""Draws the shapes of the SVG sheets in resources/art, in any colour."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from math import ceil

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from cardgames.system.paths import RESOURCES


@cache
def _sheet(name: str, colour: str) -> QSvgRenderer:
    source = (RESOURCES / "art" / f"{name}.svg").read_bytes()
    return QSvgRenderer(source.replace(b"currentColor", colour.encode()))


def draw_shape(
    painter: QPainter, sheet: str, shape: str, colour: str, x: float = 0, y: float = 0, scale: float = 1
) -> None:
    """Draw with the sheet's origin at (x, y). A negative scale turns the shape upside down."""
    renderer = _sheet(sheet, colour)
    painter.save()
    painter.translate(x, y)
    painter.scale(scale, scale)
    renderer.render(painter, shape, renderer.boundsOnElement(shape))
    painter.restore()


def blank_pixmap(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(ceil(width * ratio), ceil(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@contextmanager
def painting(pixmap: QPixmap) -> Iterator[QPainter]:
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        yield painter
