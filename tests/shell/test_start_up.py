"""The table is painted first, and the rest follows without moving it."""

import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QToolButton

from cardgames.games import EIGHT_OFF, GAMES
from cardgames.shell.application import Cardgames


def leave_a_game_in_progress(player, game):
    player.eight_off() if game == EIGHT_OFF else player.eights_wild()
    player.play(player.session.rules.legal_moves(player.state)[0])
    player.quit()


def resume_unpainted(player):
    leave_a_game_in_progress(player, EIGHT_OFF)
    player.app = Cardgames(player.directory)
    player.window = player.app.window
    player.app.show(None, None)
    assert not player.window.toolbar.actions()
    return player.window


@pytest.mark.parametrize("language", ["en", "zu"])
def test_the_bars_fill_by_themselves_and_leave_the_table_where_it_is(player, qtbot, language):
    player.launch().choose(language=language)
    player.quit()
    window = resume_unpainted(player)
    view = window.play_page.view
    place = view.mapTo(window, view.pos()), view.size()
    qtbot.waitUntil(lambda: any(each.isVisible() for each in window.toolbar.findChildren(QToolButton)))
    assert (view.mapTo(window, view.pos()), view.size()) == place
    assert [bool(action.menu()) for action in window.menuBar().actions()] == [True] * 4
    assert not window.windowIcon().isNull()


def test_a_key_pressed_before_the_first_paint_finds_the_shortcuts_in_place(player):
    window = resume_unpainted(player)
    # Qt asks this of the widget with the focus before it looks a key up.
    question = QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    question.ignore()
    QApplication.sendEvent(window.play_page.view, question)
    live = [action for action in window.findChildren(QAction) if action.isEnabled()]
    assert any(QKeySequence("Ctrl+Z") in action.shortcuts() for action in live)


@pytest.mark.parametrize("game", GAMES)
def test_resuming_loads_no_search_dialog_or_menu(player, game):
    leave_a_game_in_progress(player, game)
    script = """
import sys
from PySide6.QtWidgets import QApplication
from cardgames.paths import data_directory
from cardgames.shell.application import Cardgames
application, app = QApplication([]), Cardgames(data_directory())
app.show(None, None)
print(app.window.occupant.game, *(name.rpartition(".")[2] for name in sys.modules if "cardgames" in name))
app.close()
"""
    root = Path(__file__).parents[2]
    shown, *loaded = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    assert shown == game and "table" in loaded
    assert not {"solver", "par", "advice", "dialogs", "actions", "icons", "replay"} & set(loaded)
