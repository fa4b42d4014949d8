"""`cardgames par`: finds the par of a range of deals, printing each as it comes."""

import json
import sys

from cardgames.cli.notation import notation, par_in_words
from cardgames.cli.progress import ProgressBar
from cardgames.games.eight_off.game import EIGHT_OFF
from cardgames.games.eight_off.solver.par import shortest
from cardgames.games.eight_off.state import dealt
from cardgames.games.eights_wild.game import EIGHTS_WILD
from cardgames.games.eights_wild.player.par import par
from cardgames.games.eights_wild.rules import RULES


def run(deals: range, as_json: bool, game_id: str) -> int:
    find = {EIGHT_OFF.id: _eight_off, EIGHTS_WILD.id: _eights_wild}[game_id]
    with ProgressBar(len(deals), sys.stderr) as progress:
        for number in deals:
            answer, words = find(number)
            progress.print(json.dumps({"deal": number} | answer) if as_json else f"deal {number}: {words}")
            sys.stdout.flush()  # answers come slowly, and a pipe would hold them back
            progress.advance()
    return 0


def _eight_off(number: int) -> tuple[dict[str, object], str]:
    line = shortest(dealt(number))
    moves = list(map(notation, line.moves))
    return {"par": line.length, "proven": line.proven, "moves": moves}, par_in_words(line)


def _eights_wild(number: int) -> tuple[dict[str, object], str]:
    found = par(RULES.start(RULES.deal(number), practice=True))
    assert found is not None  # nothing cancels it
    moves = [f"{move.card}>{move.to.number + 1}" for move in found.moves]
    return {"par": found.points, "moves": moves}, f"par {found.points:,}"
