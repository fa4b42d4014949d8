"""Small sheets that would cost Qt gigabytes are refused before Qt sees them."""

import base64
from pathlib import Path

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from cardgames.ui.table.decks import deck_limits
from cardgames.ui.table.decks.deck_files import DeckError, DeckFault, read_sheet
from cardgames.ui.table.decks.deck_limits import MAX_DEPTH, MAX_ELEMENTS, check_sheet


def svg(inside, declarations=""):
    return f"<!DOCTYPE svg [{declarations}]><svg>{inside}</svg>".encode()


def embedded(data):
    return f'<image xlink:href="data:image/png;base64,{base64.b64encode(data).decode()}"/>'


def bitmap(side, kind):
    image, file = QImage(side, side, QImage.Format.Format_Mono), QBuffer()
    image.fill(0)
    assert image.save(file, kind)
    return file.data().data()


def copies(levels, each):
    return "".join(f'<g id="a{at}">' + f'<use href="#a{at + 1}"/>' * each + "</g>" for at in range(levels))


COSTLY = {
    "tiny elements": (lambda: svg("<g/>" * MAX_ELEMENTS), DeckFault.TOO_INTRICATE),
    "attributes": (lambda: svg("<g " + 'a="" ' * 10**6 + 'b=""/>'), DeckFault.TOO_INTRICATE),
    "copies of copies": (lambda: svg(copies(9, each=10)), DeckFault.TOO_INTRICATE),
    "nesting": (lambda: svg("<g>" * MAX_DEPTH + "</g>" * MAX_DEPTH), DeckFault.TOO_DEEP),
    "a chain of copies": (lambda: svg(copies(MAX_DEPTH, each=1)), DeckFault.TOO_DEEP),
    "a copy of itself": (lambda: svg('<use id="a" href="#a"/>'), DeckFault.TOO_DEEP),
    "nested entities": (lambda: svg("&b;", '<!ENTITY a "x"><!ENTITY b "&a;&a;">'), DeckFault.TOO_LARGE),
    "a long entity": (lambda: svg("&a;" * 10**4, f'<!ENTITY a "{"x" * 10**4}">'), DeckFault.TOO_LARGE),
    "a long default": (lambda: svg("<g/>", f'<!ATTLIST g d CDATA "{"x" * 10**4}">'), DeckFault.TOO_LARGE),
    "a huge picture": (lambda: svg(embedded(bitmap(7100, "PNG"))), DeckFault.TOO_MANY_PIXELS),
    "many pictures": (lambda: svg(embedded(bitmap(1000, "JPEG")) * 51), DeckFault.TOO_MANY_PIXELS),
    "a sheet as a picture": (lambda: svg(embedded(b"<svg><g/></svg>")), DeckFault.DAMAGED),
    "an unknown encoding": (lambda: b'<?xml version="1.0" encoding="x"?><svg/>', DeckFault.DAMAGED),
}


@pytest.mark.parametrize("kind", COSTLY)
def test_a_costly_sheet_is_refused(qapp, tmp_path, kind):
    make, fault = COSTLY[kind]
    with pytest.raises(DeckError) as refusal:
        check_sheet(make(), tmp_path)
    assert refusal.value.fault is fault


def test_a_picture_beside_the_sheet_counts_too(qapp, tmp_path, monkeypatch):
    (tmp_path / "card.png").write_bytes(bitmap(10, "PNG"))
    sheet = svg('<image href="card.png"/><image href="missing.png"/>')
    monkeypatch.setattr(deck_limits, "MAX_PIXELS", 100)
    check_sheet(sheet, tmp_path)
    monkeypatch.setattr(deck_limits, "MAX_PIXELS", 99)
    with pytest.raises(DeckError):
        check_sheet(sheet, tmp_path)


def test_the_short_entities_of_a_drawing_program_and_the_deepest_nesting_pass(tmp_path):
    nested = "<g>" * (MAX_DEPTH - 1) + "</g>" * (MAX_DEPTH - 1)
    check_sheet(svg(f'<g xmlns:x="&ns;"/>{nested}', '<!ENTITY ns "urn:drawing">'), tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(
    "sheet", sorted(Path("/usr/share/carddecks").glob("*/*.svgz")), ids=lambda f: f.parent.name
)
def test_each_installed_deck_passes(qapp, sheet):
    check_sheet(read_sheet(sheet), sheet.parent)
