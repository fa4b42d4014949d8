"""`cardgames puzzle`: prints a position that can be won in so many moves, by only one first move."""

import json

from cardgames.games.eight_off.boards.written import format_board
from cardgames.games.eight_off.coach.puzzles import puzzles_from
from cardgames.games.eight_off.notation import notation


def run(first_deal: int, par: int, as_json: bool) -> int:
    puzzle = next(puzzles_from(first_deal, par))
    board = format_board(puzzle.state)
    if as_json:
        moves = list(map(notation, puzzle.moves))
        print(json.dumps({"deal": puzzle.deal, "board": board, "par": par, "moves": moves}))
    else:
        print(f"# Win in {par} moves, foundation moves aside. From deal {puzzle.deal}.")
        print(board, end="")
    return 0
