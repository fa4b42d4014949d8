import configparser
import shutil
import subprocess
import sys

import pytest

from cardgames.system import desktop_entry
from cardgames.system.paths import RESOURCES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")

AWKWARD_PYTHON = '/opt/my "games"/$5 `a`/100%/a\\b/pythön'


def keys(path):
    parser = configparser.ConfigParser(interpolation=None)
    parser.optionxform = str
    parser.read(path, encoding="utf-8")
    return dict(parser["Desktop Entry"])


def test_only_a_pip_install_on_linux_can_add(monkeypatch):
    assert desktop_entry.can_add()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert not desktop_entry.can_add()
    monkeypatch.delattr(sys, "frozen")
    monkeypatch.setattr(sys, "platform", "darwin")
    assert not desktop_entry.can_add()


def test_the_entry_is_the_packaged_one_with_this_python(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(sys, "executable", "/old/python")
    desktop_entry.add_to_menu()
    monkeypatch.setattr(sys, "executable", "/new/python")
    entry = desktop_entry.add_to_menu()

    assert list((tmp_path / "data" / "applications").iterdir()) == [entry]
    assert entry.name == "cardgames.desktop"
    assert keys(entry) == keys(RESOURCES / "cardgames.desktop") | {
        "Exec": '"/new/python" -P -m cardgames',
        "TryExec": "/new/python",
    }
    icon = tmp_path / "data" / "icons" / "hicolor" / "scalable" / "apps" / f"{keys(entry)['Icon']}.svg"
    assert icon.read_bytes() == (RESOURCES / "art" / "icon.svg").read_bytes()


def test_exec_is_quoted_and_then_escaped(monkeypatch):
    monkeypatch.setattr(sys, "executable", AWKWARD_PYTHON)
    entry = keys(desktop_entry.add_to_menu())
    assert entry["Exec"] == r'"/opt/my \\"games\\"/\\$5 \\`a\\`/100%%/a\\\\b/pythön" -P -m cardgames'
    assert entry["TryExec"] == r'/opt/my "games"/$5 `a`/100%/a\\b/pythön'


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="no desktop-file-validate")
def test_both_entries_are_valid(monkeypatch):
    monkeypatch.setattr(sys, "executable", AWKWARD_PYTHON)
    command = ["desktop-file-validate", RESOURCES / "cardgames.desktop", desktop_entry.add_to_menu()]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


@pytest.mark.parametrize("setting", ["", "relative"])
def test_an_invalid_data_home_means_the_default(monkeypatch, tmp_path, setting):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", setting)
    assert desktop_entry.add_to_menu().parent == tmp_path / ".local" / "share" / "applications"


def test_a_failed_write_raises_and_leaves_no_draft(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    obstacle = tmp_path / "applications" / "cardgames.desktop"
    obstacle.mkdir(parents=True)
    with pytest.raises(IsADirectoryError):
        desktop_entry.add_to_menu()
    assert list(obstacle.parent.iterdir()) == [obstacle]


def test_a_path_that_is_not_utf8_is_refused(monkeypatch):
    monkeypatch.setattr(sys, "executable", "/opt/\udcff/python")
    with pytest.raises(OSError, match="not UTF-8"):
        desktop_entry.add_to_menu()
