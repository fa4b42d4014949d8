"""How the command line writes Eight Off's moves and par."""

from cardgames.core.moves import Move
from cardgames.games.eight_off.solver.par import BestLine
from cardgames.games.eight_off.state import COLUMN


def notation(move: Move) -> str:
    """Such as `6D>3` for a move to the third column, `6D>cell` or `6D>home`."""
    return f"{move.card}>{move.to.number + 1 if move.to.kind == COLUMN else move.to.kind}"


def par_in_words(line: BestLine) -> str:
    if line.length is None:
        return line.verdict
    return f"par {line.length} ({'proven' if line.proven else 'the best found, not proven'})"
