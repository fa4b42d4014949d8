"""How announcements reach a screen reader, new or old. tests/screen_reader.py plays with the real Orca."""

import os
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from cardgames.ui.base import commands
from cardgames.ui.table.accessibility import voice
from tests.player import wait_while

Event, DESCRIPTION = QAccessible.Event, QAccessible.Text.Description
AFTER_FOCUS_MS = voice._AFTER_FOCUS_MS
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Orca is Linux's")


@pytest.fixture
def listener(player, monkeypatch):
    """A screen reader is running, and nothing waits for it. Gives the announcements and the new descriptions."""
    sent = []

    def listen(event):
        if event.type() == Event.Announcement:
            sent.append(event.message())
        elif event.type() == Event.DescriptionChanged and event.accessibleInterface().state().focused:
            sent.append((DESCRIPTION, event.accessibleInterface().text(DESCRIPTION)))

    monkeypatch.setattr(voice, "_GAP_MS", 0)
    monkeypatch.setattr(voice, "_AFTER_FOCUS_MS", 0)
    monkeypatch.setattr(QAccessible, "updateAccessibility", listen)
    player.eight_off().heard()
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    player.page.speech.voice.uses_descriptions = False
    return sent


def say(player, text):
    player.page.announce(text)
    player.heard()
    player.wait_for_answers()


def test_a_move_onto_the_focused_pile_is_one_announcement_and_nothing_else(player, listener):
    player.keys(Qt.Key.Key_Right, "1")
    player.heard()
    listener.clear()
    player.keys("w")
    player.wait_for_answers()
    assert listener == ["6 of diamonds to cell 2."]


def test_what_follows_an_announcement_too_closely_waits_for_the_next(player, listener, qtbot):
    for text in ("One.", "Two.", "Three."):
        player.page.speech.voice.speak(text)
    qtbot.waitUntil(lambda: listener == ["One.", "Two. Three."])


@on_linux
def test_a_panel_that_orca_reads_by_itself_is_not_announced_again(player, listener, qtbot, monkeypatch):
    monkeypatch.setattr(voice, "_AFTER_FOCUS_MS", AFTER_FOCUS_MS)
    player.command(commands.PAUSE)
    say(player, "More")
    qtbot.waitUntil(lambda: listener == ["More."])


@on_linux
@pytest.mark.parametrize(("version", "second"), [("43.1", (DESCRIPTION, "Again. ")), ("48.1", "Again.")])
def test_an_old_orca_gets_descriptions_and_a_new_one_announcements(
    player, listener, monkeypatch, tmp_path, version, second
):
    (tmp_path / "orca").write_text(f"#!/bin/sh\necho {version}\n")
    (tmp_path / "orca").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    player.keys(Qt.Key.Key_Right)
    pile, speaker = QAccessible.queryAccessibleInterface(player.view).focusChild(), player.page.speech.voice
    speaker.uses_descriptions = True
    say(player, "Again")
    wait_while(lambda: speaker.orca.processId())
    say(player, "Again")
    assert listener == [(DESCRIPTION, "Again."), second]
    player.keys(Qt.Key.Key_Right)
    assert pile.text(DESCRIPTION).startswith("on 3 of spades, 4 of clubs")


def test_the_cards_and_the_score_are_said_on_request_and_a_pause_hides_the_cards(player, listener):
    player.click("6D")
    player.heard()
    player.command(commands.SAY_SCORE)
    assert player.heard()[0].startswith("1 move")
    player.command(commands.SAY_CARDS)
    assert player.heard()[0].startswith("column 1: 3 of spades, on 4 of clubs, 2 of spades, king of diamonds")
    player.command(commands.PAUSE)
    player.heard()
    player.command(commands.SAY_CARDS)
    assert player.heard()[0].startswith("column 1: 5 cards face down. column 2: 6 cards face down.")


def test_undo_says_where_the_card_went(player):
    player.eight_off().click("6D")
    player.heard()
    player.command(commands.UNDO)
    assert player.heard() == ["Undone. 6 of diamonds to column 1."]
