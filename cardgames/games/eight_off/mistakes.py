"""Finds the worst moves of a finished game of Eight Off, for training to bring back."""

from collections.abc import Callable
from itertools import islice, pairwise

from cardgames.core.moves import Move
from cardgames.core.playthrough import moments
from cardgames.core.record import Act, Record, UnreadableRecord
from cardgames.games.eight_off.boards.written import format_board, parse_written
from cardgames.games.eight_off.coach.causes import judge
from cardgames.games.eight_off.coach.known_lines import QUICK_LIMIT, KnownLines
from cardgames.games.eight_off.deals import GRADES
from cardgames.games.eight_off.game import EIGHT_OFF
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver.win_search import never
from cardgames.games.eight_off.state import HOME, State
from cardgames.storage.training.mistakes import HEAVIEST, Found

_MOST_JUDGED = 120  # moves of one game


def find_mistakes(record: Record, cancelled: Callable[[], bool] = never) -> list[Found]:
    """The moves that are proven to cost something, by a quick search. One weighs as many moves as it cost."""
    try:
        choices = _choices(record)
    except UnreadableRecord:
        return []
    known, found = KnownLines(), []
    for state, (number, move) in islice(choices.items(), _MOST_JUDGED):
        judged = judge(state, move, known, QUICK_LIMIT, cancelled)
        if judged and judged.cause and judged.cost.proven:
            weight = int(min(judged.cost.moves, HEAVIEST))
            found.append(Found(number, judged.cause.kind.value, weight, position_of(state), str(move)))
    return found


def position_of(state: State) -> str:
    """The number of cells on a line of its own, and then the board."""
    return f"{state.cell_count}\n{format_board(state)}"


def state_of(position: str) -> State:
    cells, _, board = position.partition("\n")
    state = parse_written(board)._replace(cell_count=int(cells))
    if state.cell_count not in GRADES or RULES.auto_moves(state) or not RULES.legal_moves(state):
        raise ValueError("no mistake was made in this position")
    return state


def _choices(record: Record) -> dict[State, tuple[int, Move]]:
    """The first move made from each position, undone or not, with its number. Foundation moves are no choice."""
    choices: dict[State, tuple[int, Move]] = {}
    for number, (before, after) in enumerate(pairwise(moments(EIGHT_OFF, record)), start=1):
        if after.entry and after.entry.act is Act.MOVE:
            state, move = before.step.state, after.entry.moves[0]
            state = RULES.apply_all(state, RULES.auto_moves(state))  # Training always makes these.
            if move.to.kind != HOME and RULES.refusal(state, move) is None:
                choices.setdefault(state, (number, move))
    return choices
