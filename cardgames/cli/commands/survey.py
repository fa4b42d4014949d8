"""`cardgames survey`: decides a range of deals, printing each answer as it comes."""

import sys
from collections import Counter

from cardgames.cli.progress import ProgressBar
from cardgames.games.eight_off.deals import grade
from cardgames.games.eight_off.solver.winnable import Verdict, decide
from cardgames.games.eight_off.state import dealt


def run(deals: range, graded: bool, as_json: bool) -> int:
    verdicts: Counter[Verdict] = Counter()
    grades: Counter[int] = Counter()
    with ProgressBar(len(deals), sys.stderr) as progress:
        for number in deals:
            if graded:
                cells = grade(number)
                verdict = Verdict.WINNABLE if cells else Verdict.LOST
            else:
                cells, verdict = None, decide(dealt(number))
            verdicts[verdict] += 1
            if cells:
                grades[cells] += 1
            if as_json:
                extra = f', "grade": {cells or "null"}' if graded else ""
                progress.print(f'{{"deal": {number}, "verdict": "{verdict}"{extra}}}')
            else:
                progress.print(f"deal {number}: {verdict}" + (f", grade {cells}" if cells else ""))
            progress.advance()
    if not as_json:
        print(", ".join(f"{verdicts[verdict]} {verdict}" for verdict in Verdict if verdicts[verdict]))
        for cells, count in sorted(grades.items()):
            print(f"grade {cells}: {count}")
    return 0
