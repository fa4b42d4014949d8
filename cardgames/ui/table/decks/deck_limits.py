"""Refuses a deck's sheet that would cost Qt far more memory or time than its size suggests."""

import binascii
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.parsers import expat

from PySide6.QtCore import QBuffer, QUrl
from PySide6.QtGui import QImageReader

from cardgames.ui.table.decks.deck_files import MAX_SHEET_MIB, DeckError, DeckFault

# The comments give the most that any of KDE's own 16 decks has.
MAX_ELEMENTS = 100_000  # 8,545
MAX_WITH_COPIES = 500_000  # 59,274, counting again each element that a <use> copies
MAX_ATTRIBUTES = 1_000_000  # 47,406
MAX_DEPTH = 100  # 19
MAX_PIXELS = 50_000_000  # 3,549,802, in all of a sheet's bitmaps together


class _Element(NamedTuple):
    children: list["_Element"]
    copies: str  # for a <use>, the id of the element that it draws again


def check_sheet(data: bytes, folder: Path) -> None:
    """Raise a DeckError if this SVG is past a limit. Bitmaps that it links to are looked for in `folder`."""
    if data.count(b"=") > MAX_ATTRIBUTES:  # the parser would gather all of one element's before we see any
        raise DeckError(DeckFault.TOO_INTRICATE, MAX_ATTRIBUTES)
    outline = _Outline(data, folder)
    # One level at a time, so that a <use> which draws itself ends at a limit too.
    level, count = outline.root.children, 0
    for _ in range(MAX_DEPTH):
        count += len(level)
        below: list[_Element] = []
        for element in level:
            below += element.children
            below += outline.by_id.get(element.copies, ())
            if count + len(below) > MAX_WITH_COPIES:
                raise DeckError(DeckFault.TOO_INTRICATE, MAX_WITH_COPIES)
        level = below
    if level:
        raise DeckError(DeckFault.TOO_DEEP, MAX_DEPTH)


class _Outline:
    """Which elements of a sheet hold or copy which. Reading stops as soon as a limit is passed."""

    def __init__(self, data: bytes, folder: Path) -> None:
        self.root = _Element([], "")
        self.by_id: dict[str, list[_Element]] = {}
        self._open, self._folder = [self.root], folder
        self._elements = self._pixels = 0
        self._room, self._ampersands = MAX_SHEET_MIB * 2**20 - len(data), data.count(b"&")
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda _: self._open.pop()
        parser.EntityDeclHandler = self._check_entity
        parser.AttlistDeclHandler = self._check_default
        try:
            parser.Parse(data, True)
        except (expat.ExpatError, LookupError, ValueError):  # the last two are for an unknown encoding
            raise DeckError(DeckFault.DAMAGED) from None

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > MAX_ELEMENTS:
            raise DeckError(DeckFault.TOO_INTRICATE, MAX_ELEMENTS)
        kind = _without_prefix(name)
        links = [value.strip() for key, value in attributes.items() if _without_prefix(key) == "href"]
        if kind in ("image", "feImage"):
            self._pixels += sum(_pixels_of(link, self._folder) for link in links)
            if self._pixels > MAX_PIXELS:
                raise DeckError(DeckFault.TOO_MANY_PIXELS, MAX_PIXELS)
        element = _Element([], links[0].removeprefix("#") if kind == "use" and links else "")
        if own_id := attributes.get("id") or attributes.get("xml:id"):
            self.by_id.setdefault(own_id, []).append(element)
        self._open[-1].children.append(element)
        self._open.append(element)

    def _check_entity(self, _name: str, _is_parameter: bool, text: str | None, *_: object) -> None:
        """Drawing programs declare a few short entities. Long or nested ones could expand without end."""
        if text and ("&" in text or len(text) * self._ampersands > self._room):
            raise DeckError(DeckFault.TOO_LARGE, MAX_SHEET_MIB)

    def _check_default(self, _element: str, _name: str, _kind: str, default: str | None, *_: object) -> None:
        """An attribute's default is repeated in every element."""
        self._room -= len(default or "") * MAX_ELEMENTS
        if self._room < 0:
            raise DeckError(DeckFault.TOO_LARGE, MAX_SHEET_MIB)


def _without_prefix(name: str) -> str:
    return name.rpartition(":")[2]


def _pixels_of(link: str, folder: Path) -> int:
    """The size of an embedded or linked bitmap, from its header alone. One that Qt cannot read has none."""
    embedded = QBuffer()
    if link.startswith("data:"):
        embedded.setData(binascii.a2b_base64(unquote(link.partition(",")[2]) + "=="))
        reader = QImageReader(embedded)
    else:
        reader = QImageReader(str(folder / (QUrl(link).toLocalFile() or link)))
    if reader.format() in (b"svg", b"svgz"):  # a sheet within the sheet would escape these limits
        raise DeckError(DeckFault.DAMAGED)
    size = reader.size()
    return size.width() * size.height() if size.isValid() else 0
