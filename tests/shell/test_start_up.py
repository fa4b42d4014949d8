"""The table is painted first, and the rest follows without moving it."""

import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QToolButton

from cardgames.games import EIGHT_OFF, GAMES
from cardgames.shell.application import Cardgames


def leave_a_game_in_progress(player, game):
    player.eight_off() if game == EIGHT_OFF else player.eights_wild()
    player.play(player.session.rules.legal_moves(player.state)[0])
    player.quit()


@pytest.mark.parametrize("language", ["en", "zu"])
def test_the_bars_fill_by_themselves_and_leave_the_table_where_it_is(player, qtbot, language):
    player.launch().choose(language=language)
    player.quit()
    leave_a_game_in_progress(player, EIGHT_OFF)
    app = player.app = Cardgames(player.directory)
    window = player.window = app.window
    app.show(None, None)
    view = window.play_page.view
    place = view.mapTo(window, view.pos()), view.size()
    assert not window.toolbar.actions()
    qtbot.waitUntil(lambda: any(each.isVisible() for each in window.toolbar.findChildren(QToolButton)))
    assert (view.mapTo(window, view.pos()), view.size()) == place
    assert [bool(action.menu()) for action in window.menuBar().actions()] == [True] * 4
    assert window.toolbar.sizeHint().height() <= window.toolbar.height()
    assert not window.windowIcon().isNull()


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
