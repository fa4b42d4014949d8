"""Measures the Eight Off solver, beside Freecell Solver on the same deals. All times are CPU time.

python -m tests.benchmarks.solver [PART ...]
"""

import argparse
import ctypes
import ctypes.util
import os
import subprocess
import sys
import time
from random import Random
from statistics import mean, median

from cardgames.core.dealer import LAST_DEAL
from cardgames.games.eight_off.deals import GRADES, winnable_deal
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver.winnable import Verdict, decide, solve
from cardgames.games.eight_off.state import HOME, dealt

FRAME = 1 / 60
# Freecell Solver's default is very slow over some deals. Stopping it early can only flatter it.
MOST_ITERATIONS = 1_000_000
SOLVED, UNSOLVABLE = 0, 1


def survey(last):
    """Seconds and peak MiB (as Linux counts them) of a whole `cardgames survey` process."""
    command = [sys.executable, "-m", "cardgames", "survey", f"1-{last}", "--json"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def freecell_solver(options, last):
    """Seconds that its library spends on the deals, and how many it gives up on.

    Its own range solver would lay the cards out for FreeCell, and `fc-solve` needs a process for each deal.
    """
    library = ctypes.CDLL(ctypes.util.find_library("freecell-solver") or sys.exit("install Freecell Solver"))
    library.freecell_solver_user_alloc.restype = ctypes.c_void_p
    solver = ctypes.c_void_p(library.freecell_solver_user_alloc())
    words = options.encode().split()
    argv, no_extras = (ctypes.c_char_p * len(words))(*words), (ctypes.c_char_p * 1)()
    message, stopped_at = ctypes.byref(ctypes.c_char_p()), ctypes.byref(ctypes.c_int())
    parse = library.freecell_solver_user_cmd_line_parse_args
    assert parse(solver, len(words), argv, 0, no_extras, None, None, message, stopped_at) == 0

    def solve_board(board):
        result = library.freecell_solver_user_solve_board(solver, board)
        library.freecell_solver_user_recycle(solver)
        return result

    seconds, results = timed(solve_board, (RULES.deal(number).encode() for number in range(1, last + 1)))
    library.freecell_solver_user_free(solver)
    return sum(seconds), sum(result not in (SOLVED, UNSOLVABLE) for result in results)


def timed(function, arguments):
    seconds, results = [], []
    for argument in arguments:
        began = time.process_time()
        results.append(function(argument))
        seconds.append(time.process_time() - began)
    return seconds, results


def report(name, seconds):
    ms = sorted(1000 * second for second in seconds)
    in_frame = mean(second <= FRAME for second in seconds)
    print(
        f"{name} ({len(ms):,}): median {median(ms):.2f} ms, 99% {ms[len(ms) * 99 // 100]:.1f} ms,"
        f" worst {ms[-1]:.0f} ms, {in_frame:.2%} within a frame"
    )


def race(options, last, rounds):
    """Taken in turns, and the best round of each, to even out other work on the machine."""
    turns = [(survey(last)[0], freecell_solver(options, last)) for _ in range(rounds)]
    ours, (theirs, given_up) = map(min, zip(*turns, strict=True))
    print(
        f"deals 1-{last:,}: survey {ours:.2f} s; {options}: {theirs:.2f} s, gave up on {given_up};"
        f" survey is {theirs / ours:.2f} times as fast"
    )


def default():
    race(f"-g eight_off -mi {MOST_ITERATIONS}", 1_000, rounds=1)


def fastest():
    race("-l lg -g eight_off", 12_000, rounds=5)


def scaling():
    """Runs first, because a child's peak memory is never reported as less than its parent's."""
    for last in (3_000, 30_000):
        seconds, mebibytes = survey(last)
        print(
            f"survey 1-{last:,}: {seconds:.2f} s, {1000 * seconds / last:.3f} ms a deal, {mebibytes:.0f} MiB"
        )


def played_positions(games):
    """Games in which one move in four is random, as are all of them once the game is lost."""
    rng = Random(1)
    for state in map(dealt, range(1, games + 1)):
        line = []
        for _ in range(100):
            line = line or list(solve(state).moves)
            moves = RULES.legal_moves(state)
            if not moves:
                break
            if line and (line[0].to.kind == HOME or rng.random() < 0.75):
                state = RULES.apply(state, line.pop(0))
            else:
                state, line = RULES.apply(state, rng.choice(moves)), []
            yield state


def verdicts():
    report("verdicts on deals", timed(decide, map(dealt, range(1, 12_001)))[0])
    seconds, found = timed(decide, played_positions(100))
    report(f"verdicts in play, {found.count(Verdict.LOST) / len(found):.0%} lost", seconds)


def new_game():
    rng = Random(1)
    starts = [rng.randint(1, LAST_DEAL) for _ in range(100)]
    for wanted in (None, *GRADES):
        seconds, _ = timed(lambda start, wanted=wanted: winnable_deal(start, wanted), starts)
        report(f"new game of grade {wanted or 'any'}", seconds)


def lines():
    seconds, solutions = timed(solve, map(dealt, range(1, 51)))
    plays = mean(sum(move.to.kind != HOME for move in solution.moves) for solution in solutions)
    report(f"solve, {plays:.1f} moves besides those home", seconds)


def main():
    parts = {part.__name__: part for part in (scaling, default, fastest, verdicts, new_game, lines)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; all by default")
    for name in parser.parse_args().parts or parts:
        (parts.get(name) or parser.error(f"no part {name}"))()


if __name__ == "__main__":
    main()
