"""What shows only in a real process."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from cardgames.cli.main import main
from cardgames.system import paths

ROOT = Path(__file__).parents[2]


def endless_survey():
    command = [sys.executable, "-m", "cardgames", "survey", "1-2000000000"]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


@pytest.mark.parametrize(
    "argv", ["--help", "deal 1", "solve --deal 1", "survey 1-2", "par 2-2 --game eight-off"]
)
def test_commands_do_not_load_qt(argv):
    command = [sys.executable, "-X", "importtime", "-m", "cardgames", *argv.split()]
    imports = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stderr
    assert "cardgames.cli.main" in imports
    assert "PySide6" not in imports


@pytest.mark.parametrize(
    ("argv", "status"),
    [
        ("--help", 0),
        ("deal 1", 0),
        ("solve --deal 1", 0),
        ("survey 1-2", 0),
        ("stats --csv", 0),
        ("deal 0", 2),
    ],
)
def test_commands_need_no_standard_streams(monkeypatch, argv, status):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(argv.split()) == status


def test_a_relative_data_home_is_ignored(monkeypatch, data_directory, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", "here")
    assert paths.data_directory().is_relative_to(tmp_path)


def test_a_closed_pipe_ends_quietly():
    with endless_survey() as survey:
        assert survey.stdout.readline().startswith(b"deal 1:")
        survey.stdout.close()
        assert survey.stderr.read() == b""
    assert survey.returncode == 141


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to a single process")
def test_ctrl_c_ends_quietly():
    # A test run in the background ignores SIGINT, and a child would inherit that.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with endless_survey() as survey:
        signal.signal(signal.SIGINT, previous)
        survey.stdout.readline()
        survey.send_signal(signal.SIGINT)
        assert survey.communicate()[1] == b""
    assert survey.returncode == 130
