"""`cardgames solve`: decides a board, and prints a winning line."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from cardgames.cli import BadInput
from cardgames.core.moves import Move
from cardgames.games.eight_off.boards.errors import BoardError
from cardgames.games.eight_off.boards.reader import MAX_BOARD_BYTES, Reading, read_board
from cardgames.games.eight_off.boards.readings import Form
from cardgames.games.eight_off.notation import notation, par_in_words
from cardgames.games.eight_off.solver.par import shortest
from cardgames.games.eight_off.solver.winnable import POSITION_LIMIT, Solution, Verdict, solve
from cardgames.games.eight_off.state import HOME, dealt

STANDARD_INPUT = "-"

_READ_AS = {
    Form.ROWS: "read as rows across the table",
    Form.LIST: "read as a list of cards in the order of dealing",
}


def run(source: int | str, cells: int, fewest_moves: bool, as_json: bool) -> int:
    """`source` is a deal's number or a file's name."""
    state, form = (dealt(source), Form.COLUMNS) if isinstance(source, int) else _load(source, cells)
    if form in _READ_AS and not as_json:
        print(_READ_AS[form])
    line = shortest(state, cells) if fewest_moves else None
    solution = Solution(line.verdict, line.moves) if line else solve(state, cells)
    if as_json:
        answer = {"verdict": solution.verdict, "moves": list(map(notation, solution.moves))}
        print(json.dumps(answer | ({"par": line.length, "proven": line.proven} if line else {})))
    elif line and line.verdict is Verdict.WINNABLE:
        print(f"winnable, {par_in_words(line)}", *_rows(line.moves), sep="\n")
    else:
        print(_in_words(solution, cells))
    return 0


def _load(name: str, cells: int) -> Reading:
    shown = "standard input" if name == STANDARD_INPUT else name
    try:
        return read_board(_read(name), cells)
    except OSError as error:
        raise BadInput(f"{shown}: {error.strerror}") from error
    except BoardError as error:
        raise BadInput(f"{shown}: {error}") from error


def _read(name: str) -> bytes:
    enough = MAX_BOARD_BYTES + 1  # to tell that it is too large, even if it never ends
    if name == STANDARD_INPUT:
        return sys.stdin.buffer.read(enough) if sys.stdin else b""
    with Path(name).open("rb") as file:
        return file.read(enough)


def _in_words(solution: Solution, cells: int) -> str:
    if solution.verdict is Verdict.LOST:
        return f"lost: no line wins with {cells} cells"
    if solution.verdict is Verdict.UNKNOWN:
        return f"unknown: the search stopped at its limit of {POSITION_LIMIT:,} positions"
    count = len(solution.moves)
    return "\n".join([f"winnable in {count} move{'' if count == 1 else 's'}", *_rows(solution.moves)])


def _rows(moves: Sequence[Move]) -> list[str]:
    """A row for each move that takes thought, followed by the foundation moves that it allows."""
    rows: list[str] = []
    for move in moves:
        if move.to.kind == HOME and rows:
            rows[-1] += f" {notation(move)}"
        else:
            rows.append(notation(move))
    return rows
