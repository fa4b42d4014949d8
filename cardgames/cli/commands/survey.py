"""`cardgames survey`: decides a range of deals, printing each answer as it comes."""

from collections import Counter

from cardgames.cli.progress import print_for_each
from cardgames.games.eight_off.deals import grade
from cardgames.games.eight_off.solver.winnable import Verdict, decide
from cardgames.games.eight_off.state import dealt


def run(deals: range, graded: bool, as_json: bool) -> int:
    verdicts: Counter[Verdict] = Counter()
    grades: Counter[int] = Counter()

    def line_for(number: int) -> str:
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
            return f'{{"deal": {number}, "verdict": "{verdict}"{extra}}}'
        return f"deal {number}: {verdict}" + (f", grade {cells}" if cells else "")

    print_for_each(deals, line_for)
    if not as_json:
        print(", ".join(f"{verdicts[verdict]} {verdict}" for verdict in Verdict if verdicts[verdict]))
        for cells, count in sorted(grades.items()):
            print(f"grade {cells}: {count}")
    return 0
