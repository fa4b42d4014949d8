"""`cardgames par`: finds the par of a range of deals, printing each as it comes."""

import json

from cardgames.cli import BadInput
from cardgames.cli.progress import print_for_each
from cardgames.games import GAMES


def run(deals: range, as_json: bool, game_id: str) -> int:
    game = GAMES[game_id]
    find_par = game.find_par
    if find_par is None:
        raise BadInput(f"{game.name} has no par")

    def line_for(number: int) -> str:
        par = find_par(number)
        return json.dumps({"deal": number, **par.fields}) if as_json else f"deal {number}: {par.words}"

    print_for_each(deals, line_for, flush=True)
    return 0
