"""Draws the app's icon in the forms that Linux, Windows and macOS ask for."""

import struct

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from cardgames.system.paths import RESOURCES

SVG = RESOURCES / "art" / "icon.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)

# The last four are for Retina screens.
_ICNS_TYPES = {
    b"ic07": 128,
    b"ic08": 256,
    b"ic09": 512,
    b"ic10": 1024,
    b"ic11": 32,
    b"ic12": 64,
    b"ic13": 256,
}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def ico() -> bytes:
    """A header, a directory and then the pictures. Qt's own writer stores only one size."""
    pictures = {size: png(size) for size in SIZES}
    directory = struct.pack("<HHH", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, picture in pictures.items():
        side = size % 256  # 0 stands for 256
        directory += struct.pack("<BBBBHHII", side, side, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures.values())


def icns() -> bytes:
    return _chunk(b"icns", b"".join(_chunk(kind, png(size)) for kind, size in _ICNS_TYPES.items()))


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">4sI", kind, 8 + len(content)) + content
