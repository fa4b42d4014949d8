"""`cardgames puzzle`."""

import json

import pytest

from cardgames.cli.main import main


def printed(capsys, *arguments):
    assert main(list(arguments)) == 0
    return capsys.readouterr().out


def test_both_forms_give_a_board_that_solve_wins_in_par(capsys, tmp_path):
    answer = json.loads(printed(capsys, "puzzle", "2", "--par", "5", "--json"))
    assert list(answer) == ["deal", "board", "par", "moves"]
    assert answer["par"] == 5 == sum(not move.endswith(">home") for move in answer["moves"])

    for_people = printed(capsys, "puzzle", str(answer["deal"]), "--par", "5")
    assert for_people.endswith(answer["board"]) and ">" not in for_people
    (tmp_path / "board").write_text(for_people)
    solved = json.loads(printed(capsys, "solve", str(tmp_path / "board"), "--shortest", "--json"))
    assert (solved["par"], solved["proven"], solved["moves"][0]) == (5, True, answer["moves"][0])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("1 --par 2", "'2' is not a number of moves from 3 to 12"),
        ("1 --par 13", "'13' is not a number of moves"),
        ("1 --par five", "'five' is not a number of moves"),
        ("1", "--par"),
        ("0 --par 3", "'0' is not a deal number"),
        ("--par 3", "N"),
    ],
)
def test_bad_input_is_refused_in_one_line(capsys, arguments, cause):
    assert main(["puzzle", *arguments.split()]) == 2
    out, error = capsys.readouterr()
    assert not out and error.count("\n") == 1 and cause in error
