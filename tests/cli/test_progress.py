import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from cardgames.cli.main import main


@pytest.mark.parametrize("argv", ["survey 1-4", "par 1-4 --game eight-off"])
def test_progress_shows_on_a_terminal_and_is_cleared(capsys, monkeypatch, argv):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main([*argv.split(), "--json"]) == 0
    printed = capsys.readouterr()
    assert len(list(map(json.loads, printed.out.splitlines()))) == 4
    assert "0/4" in printed.err
    assert printed.err.split("\r")[-2].isspace()


def test_on_a_shared_terminal_the_bar_is_wiped_before_each_line(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(sys, "stderr", sys.stdout)
    assert main(["survey", "1-2"]) == 0
    rows = capsys.readouterr().out.splitlines(keepends=True)
    after_wipes = [row for before, row in pairwise(rows) if before.isspace() and row.endswith("\n")]
    assert after_wipes == ["deal 1: winnable\n", "deal 2: winnable\n", "2 winnable\n"]


def test_the_way_to_the_window_does_not_load_the_bar():
    modules = "sys, cardgames.cli.main, cardgames.cli.commands.window, cardgames.ui.shell.application"
    command = [sys.executable, "-c", f"import {modules}; sys.exit('tqdm' in sys.modules)"]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True)
