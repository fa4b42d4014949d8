"""Renders a deck's sheet, in a process of its own: Qt holds the GIL while it reads one, and may hang on a bad one."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from cardgames.core.cards import DECK
from cardgames.ui.table.decks.deck_faces import FORMAT, picture_size
from cardgames.ui.table.decks.deck_files import DeckError, DeckFault, read_index, read_sheet
from cardgames.ui.table.decks.deck_limits import check_sheet

if sys.platform == "linux":
    import resource

_RANKS = (*map(str, range(1, 11)), "jack", "queen", "king")
_SUITS = ("club", "diamond", "heart", "spade")
ELEMENTS = {str(card): f"{_RANKS[card.rank - 1]}_{_SUITS[card.suit]}" for card in DECK} | {"back": "back"}
# Narrower cards are drawn larger and scaled down, or bitmaps in the sheet would be jagged.
_SMOOTH_WIDTH = 200
_MAX_MEMORY_BYTES = 768 * 2**20


class Rendered(NamedTuple):
    """One picture, in a form that can be sent between processes."""

    name: str
    size: tuple[int, int]
    pixels: bytes


def render(
    folder: str, width: float, names: Sequence[str], cancelled: Callable[[], bool]
) -> Iterator[Rendered | DeckError]:
    """Yield the named pictures, for cards `width` device pixels wide. A fault is yielded too, and ends it."""
    _application()
    _cap_memory()
    try:
        sheet = read_index(folder).sheet
        renderer = _renderer(sheet, read_sheet(sheet))
        bounds = renderer.boundsOnElement(ELEMENTS["KS"])
        size = picture_size(bounds.height() / bounds.width(), width)
        for name in names:
            image = _image(renderer, ELEMENTS[name], size)
            pixels = bytes(image.constBits())
            if not any(pixels):
                raise DeckError(DeckFault.INCOMPLETE, ELEMENTS[name])
            yield Rendered(name, (size.width(), size.height()), pixels)
    except DeckError as error:
        yield error
    except MemoryError:
        yield DeckError(DeckFault.CRASHED)


@cache
def _application() -> QGuiApplication:
    """Text in a sheet needs fonts, which on Windows the offscreen platform does not find."""
    return QGuiApplication(["cardgames", "-platform", "windows" if sys.platform == "win32" else "offscreen"])


def _cap_memory() -> None:
    """For a sheet that is costly in a way that `check_sheet` does not count. Only Linux enforces such a cap."""
    if sys.platform == "linux":
        now, most = resource.getrlimit(resource.RLIMIT_DATA)
        if now == resource.RLIM_INFINITY or now > _MAX_MEMORY_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY_BYTES, most))


@lru_cache(maxsize=1)
def _renderer(sheet: Path, data: bytes) -> QSvgRenderer:
    check_sheet(data, sheet.parent)
    # By its name, a plain sheet finds the pictures that lie beside it.
    renderer = QSvgRenderer(str(sheet)) if sheet.suffix == ".svg" else QSvgRenderer(data)
    if not renderer.isValid():
        raise DeckError(DeckFault.DAMAGED)
    if lacking := [name for name in ELEMENTS.values() if not _has_picture(renderer, name)]:
        named = lacking if len(lacking) <= 4 else [*lacking[:4], "…"]
        raise DeckError(DeckFault.INCOMPLETE, ", ".join(named))
    return renderer


def _has_picture(renderer: QSvgRenderer, element: str) -> bool:
    """For an element that is not there, Qt gives the bounds of the whole sheet."""
    return renderer.elementExists(element) and not renderer.boundsOnElement(element).isEmpty()


def _image(renderer: QSvgRenderer, element: str, size: QSize) -> QImage:
    image = QImage(size * min(3, ceil(_SMOOTH_WIDTH / size.width())), FORMAT)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        renderer.render(painter, element, QRectF(image.rect()))
    return image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
