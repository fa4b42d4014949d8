import io
import json
import sys

import pytest

from cardgames import __version__
from cardgames.cli.main import main
from cardgames.core.cards import parse_card
from cardgames.core.moves import Move
from cardgames.games.eight_off.boards.written import format_board
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver import winnable
from cardgames.games.eight_off.state import COLUMNS, HOMES, dealt
from tests.games.eight_off.positions import endgame, in_cells


@pytest.fixture
def run(capsys):
    def run(*argv):
        status = main(list(map(str, argv)))
        printed = capsys.readouterr()
        assert (status, printed.err) == (0, "")
        return printed.out

    return run


@pytest.fixture
def refusal(capsys):
    def refusal(*argv):
        status = main(list(map(str, argv)))
        printed = capsys.readouterr()
        assert (status, printed.out, len(printed.err.splitlines())) == (2, "", 1)
        return printed.err

    return refusal


def give_input(monkeypatch, text):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))


@pytest.mark.parametrize(
    ("argv", "opened"),
    [
        ([], (None, None)),
        (["--deal", "7"], (None, 7)),
        (["--game", "eights-wild", "--deal", "2147483647"], ("eights-wild", 2147483647)),
    ],
)
def test_without_a_command_the_window_opens(monkeypatch, argv, opened):
    monkeypatch.setattr("cardgames.cli.commands.window.run", lambda *asked: asked)
    assert main(argv) == opened


@pytest.mark.parametrize(("options", "form"), [([], "text"), (["--json"], "json"), (["--csv"], "csv")])
def test_stats_is_given_its_form(monkeypatch, options, form):
    monkeypatch.setattr("cardgames.cli.commands.stats.run", lambda asked: asked)
    assert main(["stats", *options]) == form


def test_help_and_version(run):
    assert run("--version") == f"cardgames {__version__}\n"
    assert all(command in run("--help") for command in ("deal", "solve", "par", "survey", "stats"))
    assert "--cells K" in run("solve", "--help")


def test_deal_prints_a_board(run):
    assert run("deal", 1) == format_board(dealt(1))
    assert run("deal", "--date", "2027-01-04") == format_board(dealt(2027010403))


@pytest.mark.parametrize("options", [[], ["--shortest"]])
@pytest.mark.parametrize(("number", "cells"), [(1, 8), (1, 7), (2, 4)])
def test_the_printed_line_wins(run, number, cells, options):
    answer = json.loads(run("solve", "--deal", number, "--cells", cells, "--json", *options))
    assert answer["verdict"] == "winnable"
    state = dealt(number)
    for text in answer["moves"]:
        name, place = text.split(">")
        card = parse_card(name)
        piles = {"home": HOMES[card.suit], "cell": next(iter(state.free_cells), None)}
        state = RULES.apply(state, Move(card, piles[place] if place in piles else COLUMNS[int(place) - 1]))
        assert in_cells(state) <= cells
    assert RULES.is_over(state)


def test_lost_is_an_answer(run):
    assert run("solve", "--deal", 1, "--cells", 6, "--json") == '{"verdict": "lost", "moves": []}\n'
    assert run("solve", "--deal", 644).startswith("lost")


def test_unknown_is_an_answer(run, monkeypatch):
    monkeypatch.setattr(winnable, "POSITION_LIMIT", 100)
    assert json.loads(run("solve", "--deal", 644, "--json")) == {"verdict": "unknown", "moves": []}
    assert run("solve", "--deal", 644).startswith("unknown")


def test_solve_reads_a_file_or_standard_input(run, tmp_path, monkeypatch):
    board = format_board(endgame("KC JC QC"))
    file = tmp_path / "board.txt"
    file.write_text(board, encoding="utf-16")
    give_input(monkeypatch, board)
    assert run("solve", file) == run("solve", "-") == "winnable in 4 moves\nQC>cell JC>home QC>home KC>home\n"


def test_solve_tells_people_when_it_took_rows_or_a_list(run, monkeypatch):
    rows = "".join(" ".join(map(str, row)) + "\n" for row in zip(*dealt(1).columns, strict=True))
    for text, form in (
        (rows + "Cells: 6S * 9C * 2H * 6H", "rows"),
        (rows.replace("\n", " ") + "6S 9C 2H 6H", "a list"),
    ):
        give_input(monkeypatch, text)
        said, answer = run("solve", "-", "--cells", 6).splitlines()
        assert said.startswith(f"read as {form}") and answer.startswith("lost")
        give_input(monkeypatch, text)
        assert run("solve", "-", "--cells", 6, "--json") == '{"verdict": "lost", "moves": []}\n'


def test_the_shortest_line_comes_with_its_par(run, monkeypatch):
    answer = json.loads(run("solve", "--deal", 2, "--cells", 6, "--shortest", "--json"))
    assert (answer["par"], answer["proven"]) == (15, True)
    assert sum(not move.endswith("home") for move in answer["moves"]) == 15
    give_input(monkeypatch, format_board(endgame("KC JC QC")))
    assert run("solve", "-", "--shortest") == "winnable, par 1 (proven)\nQC>cell JC>home QC>home KC>home\n"


def test_without_a_win_there_is_no_par(run):
    answer = json.loads(run("solve", "--deal", 644, "--shortest", "--json"))
    assert answer == {"verdict": "lost", "moves": [], "par": None, "proven": False}
    assert run("solve", "--deal", 644, "--shortest") == run("solve", "--deal", 644)
    assert run("par", "644-644", "--game", "eight-off") == "deal 644: lost\n"
    answer = json.loads(run("par", "644-644", "--game", "eight-off", "--json"))
    assert answer == {"deal": 644, "par": None, "proven": False, "moves": []}


def test_par(run):
    assert run("par", "2-3", "--game", "eight-off") == "deal 2: par 14 (proven)\ndeal 3: par 14 (proven)\n"
    moves = json.loads(run("solve", "--deal", 2, "--shortest", "--json"))["moves"]
    answer = json.loads(run("par", "2-2", "--game", "eight-off", "--json"))
    assert answer == {"deal": 2, "par": 14, "proven": True, "moves": moves}


def test_survey(run):
    assert run("survey", "464-465", "--json").splitlines() == [
        '{"deal": 464, "verdict": "winnable"}',
        '{"deal": 465, "verdict": "lost"}',
    ]
    assert run("survey", "464-465") == "deal 464: winnable\ndeal 465: lost\n1 winnable, 1 lost\n"


def test_survey_with_grades(run):
    assert json.loads(run("survey", "2-2", "--grade", "--json")) == {
        "deal": 2,
        "verdict": "winnable",
        "grade": 4,
    }
    assert json.loads(run("survey", "644-644", "--grade", "--json"))["grade"] is None
    assert run("survey", "2-2", "--grade") == "deal 2: winnable, grade 4\n1 winnable\ngrade 4: 1\n"


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ("shuffle", "shuffle"),
        ("--game poker", "poker"),
        ("--deal 0", "'0' is not a deal number"),
        ("deal 1,2", "'1,2' is not a deal number"),
        ("survey 1-1.5", "'1.5' is not a deal number"),
        ("--deal 3 survey 1-2", "--deal"),
        ("deal", "required"),
        ("deal 2147483648", "2147483648"),
        ("deal one", "'one'"),
        ("deal 1 --date 2027-01-04", "not allowed"),
        ("deal --date 2027-02-30", "2027-02-30"),
        ("deal --date 2148-01-01", "2147"),
        ("solve", "required"),
        ("solve --deal 1 --cells 3", "--cells"),
        ("solve --deal 1 --cells 9", "--cells"),
        ("solve no-such-board", "no-such-board"),
        ("solve .", ".: "),
        ("par 1-2", "--game"),
        ("par 1-2 --game poker", "poker"),
        ("--game eight-off par 1-2 --game eight-off", "before 'par'"),
        ("survey 5", "range"),
        ("survey 5-1", "ends before"),
        ("survey 0-5", "'0'"),
        ("stats --json --csv", "not allowed"),
    ],
)
def test_bad_arguments_get_one_line(refusal, argv, cause):
    assert cause in refusal(*argv.split())


def test_a_line_break_in_an_argument_still_gets_one_line(refusal):
    assert "two lines" in refusal("solve", "two\nlines")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no board"),
        (format_board(dealt(1)).replace("KC", "KX"), "line 3: unknown card 'KX'"),
        (format_board(dealt(1)) + " " * 70_000, "64 KiB"),
    ],
    ids=["empty", "unknown card", "too large"],
)
def test_bad_boards_get_one_line(refusal, monkeypatch, text, cause):
    give_input(monkeypatch, text)
    assert cause in refusal("solve", "-")


def test_deal_numbers_are_taken_as_people_write_them(run):
    assert run("deal", "11,982") == run("deal", "#11982") == format_board(dealt(11982))
    assert run("solve", "--deal", "1 002", "--json") == run("solve", "--deal", 1002, "--json")
    surveyed = run("survey", "1,001-1,002", "--json").splitlines()
    assert [json.loads(line)["deal"] for line in surveyed] == [1001, 1002]
