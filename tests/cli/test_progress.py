import json
import sys

import pytest

from cardgames.cli.main import main


@pytest.mark.parametrize("argv", ["survey 1-4", "par 1-4 --game eight-off"])
def test_progress_shows_on_a_terminal_and_is_cleared(capsys, monkeypatch, argv):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main([*argv.split(), "--json"]) == 0
    printed = capsys.readouterr()
    assert len(list(map(json.loads, printed.out.splitlines()))) == 4
    assert "50% of 4" in printed.err
    assert printed.err.split("\r")[-2].isspace()
