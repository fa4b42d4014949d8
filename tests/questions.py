"""Questions for the search process, which finds them here by name."""

import os
from pathlib import Path

from cardgames.games.eight_off.solver.winnable import Verdict
from cardgames.games.eight_off.state import dealt


def process_id(cancelled):
    return os.getpid()


def niceness(cancelled):
    return os.nice(0)


def until_there_is(file, cancelled):
    yield "begun"
    while not (Path(file).exists() or cancelled()):
        pass
    yield "done"


def deaf(cancelled):
    yield os.getpid()
    while True:
        pass


def die(once_unless, cancelled):
    if once_unless and Path(once_unless).exists():
        return "alive"
    if once_unless:
        Path(once_unless).touch()
    os._exit(9)


def fail(cancelled):
    return 1 / 0


def lost_but_only_when_too_late(state, cells, cancelled):
    while state == dealt(1) and not cancelled():
        pass
    return Verdict.LOST if state == dealt(1) else Verdict.WINNABLE
