"""The lock file keeps a second window out, and never the only one."""

import os
import subprocess
import sys

import pytest

from cardgames.ui.shell.single_instance import SingleInstance


@pytest.fixture(autouse=True)
def impatient(qapp, monkeypatch):
    monkeypatch.setattr("cardgames.ui.shell.single_instance._PATIENCE_STEPS", 1)
    monkeypatch.setattr("cardgames.ui.shell.single_instance._STEP_MS", 0)


def assert_can_be_claimed(directory):
    instance = SingleInstance(directory)
    assert instance.claim(None, None)
    instance.release()


def test_the_empty_lock_file_of_an_earlier_release_is_taken_over(tmp_path):
    (tmp_path / "running.lock").touch()
    os.utime(tmp_path / "running.lock", (1e9, 1e9))
    assert_can_be_claimed(tmp_path)


@pytest.mark.slow
def test_the_lock_of_a_process_that_died_is_taken_over(tmp_path):
    dying = "import os, sys, PySide6.QtCore as Qt; lock = Qt.QLockFile(sys.argv[1]); lock.lock(); os._exit(0)"
    subprocess.run([sys.executable, "-c", dying, tmp_path / "running.lock"], check=True)
    assert (tmp_path / "running.lock").exists()
    assert_can_be_claimed(tmp_path)


def test_a_lock_that_is_held_never_grows_stale(tmp_path):
    first = SingleInstance(tmp_path)
    assert first.claim(None, None)
    os.utime(tmp_path / "running.lock", (1e9, 1e9))
    with pytest.raises(TimeoutError):
        SingleInstance(tmp_path).claim(None, None)
    first.release()


def test_a_folder_that_takes_no_lock_keeps_nobody_out(tmp_path):
    (tmp_path / "file").touch()
    assert_can_be_claimed(tmp_path / "file" / "folder")
