"""Every string is translated, compiled, and fits the smallest window."""

import re
import runpy
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QScrollArea, QTableView

from cardgames import i18n
from cardgames.shell.commands import Command
from tests.tour import tour

TOOL = runpy.run_path(Path(__file__).parents[2] / "packaging" / "translations.py")
languages = pytest.mark.parametrize("language", i18n.LANGUAGES)


def placeholders(text):
    return set(re.findall(r"{\w*}|%Ln|%\d", text))


@languages
def test_every_string_is_translated_and_compiled(application, language):
    catalogue, compiled = TOOL["read"](language), QTranslator()
    assert {text for context, text in catalogue if context == i18n.CONTEXT} == set(TOOL["wanted"](language))
    assert compiled.load(str(TOOL["CATALOGUES"] / f"{language}.qm"))
    for (context, text), forms in catalogue.items():
        assert all(form and placeholders(form) == placeholders(text) for form in forms), text
        counts = (1, 2) if "%Ln" in text else (-1,)
        assert [compiled.translate(context, text, None, count) for count in counts] == forms


@pytest.mark.parametrize(
    ("system", "language"), [("nb_NO", "nb"), ("nn_NO", "nb"), ("zu_ZA", "zu"), ("de_DE", "en")]
)
def test_the_system_language_is_followed(system, language):
    assert i18n.system_language(QLocale(system)) == language


def test_a_change_of_language_shows_at_once_with_its_own_numbers(player):
    player.eights_wild().choose(language="nb")
    assert player.window.menus.by_name[Command.UNDO].text() == "Angre"
    assert "150\u00a0000" in player.scene.presenter.score.values[3]


def clipped(top):
    for widget in (
        *top.findChildren(QLabel),
        *top.findChildren(QAbstractButton),
        *top.findChildren(QComboBox),
    ):
        if not widget.isVisible() or widget.objectName().startswith("qt_"):
            continue
        if isinstance(widget, QLabel) and widget.wordWrap():
            cut = widget.heightForWidth(widget.width()) > widget.height()
        else:
            cut = widget.sizeHint().width() > widget.width()
        if cut:
            yield widget.currentText() if isinstance(widget, QComboBox) else widget.text()
    for area in (*top.findChildren(QScrollArea), *top.findChildren(QTableView)):
        if area.isVisible() and area.horizontalScrollBar().isVisible():
            yield "the page is too wide"


@languages
def test_no_text_is_clipped_in_the_smallest_window(player, language):
    faults, stops = [], 0
    for name in tour(player, (800, 600), 4, language=language, animation="none"):
        top, stops = player.dialog or player.window, stops + 1
        faults += [(name, text) for text in clipped(top)]
        if top.width() > 800 or top.height() > 600:
            faults.append((name, top.size()))
        if player.page.panel and not player.view.rect().contains(player.page.panel.geometry()):
            faults.append((name, "the panel leaves the table"))
    assert faults == []
    assert stops > 20
