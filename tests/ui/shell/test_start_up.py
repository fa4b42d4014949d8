"""What the table does not need is not loaded before it is shown."""

import subprocess
import sys
from pathlib import Path

import pytest

from cardgames.games import GAMES


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_resuming_loads_no_dialog_or_other_screen_and_starts_no_search(player, game):
    player.launch(game, 1).session.resume()
    player.play(player.session.rules.legal_moves(player.state)[0])
    player.quit()
    script = """
import sys
from PySide6.QtWidgets import QApplication
from cardgames.paths import data_directory
from cardgames.ui.shell.application import Cardgames
application, app = QApplication([]), Cardgames(data_directory())
app.show(None, None)
assert not app.services.searches.pending
print(app.window.stack.top.game_id, *(name for name in sys.modules if "cardgames.ui" in name))
app.close()
"""
    root = Path(__file__).parents[3]
    shown, *loaded = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    assert shown == game and "cardgames.ui.table.scene" in loaded
    assert [
        name for name in loaded if ".dialogs." in name or name.endswith((".start", ".statistics", ".help"))
    ] == []
