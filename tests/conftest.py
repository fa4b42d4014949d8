import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = os.environ["LC_ALL"] = "C.UTF-8"

if sys.platform == "win32":  # there the offscreen platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_directory(tmp_path, monkeypatch):
    """No test, and no process that one starts, can reach the player's real data."""
    for name in (
        "HOME",
        "XDG_DATA_HOME",
        "XDG_CONFIG_HOME",
        "WIN_PD_OVERRIDE_LOCAL_APPDATA",
    ):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    from cardgames.system.paths import data_directory

    assert data_directory().is_relative_to(tmp_path)
    return data_directory()


@pytest.fixture(scope="session")
def qapp():
    """In place of pytest-qt's, whose screen is smaller than our window."""
    from tests.screens import start_application

    return start_application(1920, 1200, points=10.5)


@pytest.fixture
def player(qtbot, data_directory, monkeypatch):
    from tests.player import Player

    monkeypatch.setenv("XDG_DATA_DIRS", str(data_directory))  # or Settings would list this machine's decks
    player = Player(data_directory)
    yield player
    player.quit()
