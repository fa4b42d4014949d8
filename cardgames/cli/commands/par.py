"""`cardgames par`: finds the par of a range of deals, printing each as it comes."""

import json
import sys

from cardgames.cli.lines import notation, par_in_words
from cardgames.cli.progress import ProgressBar
from cardgames.games.eight_off.shortest import shortest
from cardgames.games.eight_off.state import dealt


def run(deals: range, as_json: bool) -> int:
    with ProgressBar(len(deals), sys.stderr) as progress:
        for number in deals:
            line = shortest(dealt(number))
            if as_json:
                answer = {"deal": number, "par": line.length, "proven": line.proven}
                progress.print(json.dumps(answer | {"moves": list(map(notation, line.moves))}))
            else:
                progress.print(f"deal {number}: {par_in_words(line)}")
            sys.stdout.flush()  # answers come slowly, and a pipe would hold them back
            progress.advance()
    return 0
