import json
import subprocess
import sys
from pathlib import Path

import pytest

from cardgames.cli.main import main
from cardgames.storage.file.database import STORE_NAME


def test_with_no_store_it_prints_zeros_and_makes_none(capsys, data_directory):
    assert main(["stats", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["eight-off"]["played"], printed["eights-wild"]["best_score"], printed["games"]) == (
        0,
        None,
        [],
    )
    assert not data_directory.exists()


def test_it_works_while_the_game_is_running(player, capsys):
    player.eight_off().win()
    player.wait_for_the_disk()
    for arguments in (["stats"], ["stats", "--csv"]):
        assert main(arguments) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[2].split() == ["Won", "1"]
    assert (
        lines[-2]
        == "game,deal,daily,started,result,seconds,moves,score,unaided,first_try,cells,par,medal,pace,quality"
    )
    assert lines[-1].startswith("eight-off,1,,")


def test_a_damaged_store_is_named_and_left_alone(capsys, data_directory):
    data_directory.mkdir(parents=True)
    (data_directory / STORE_NAME).touch()
    assert main(["stats"]) == 2
    assert capsys.readouterr().err == f"cardgames: cannot read {data_directory / STORE_NAME}: damaged\n"
    assert [path.name for path in data_directory.iterdir()] == [STORE_NAME]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_names_the_cause():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [sys.executable, "-m", "cardgames", "stats"], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (done.returncode, done.stderr) == (1, "cardgames: No space left on device\n")
