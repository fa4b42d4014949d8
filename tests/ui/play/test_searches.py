"""The search process, for real."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import QProcess

from cardgames.system.search_process import Urgency
from cardgames.ui.play.searches import Search, Searches, SearchFailed
from tests import questions

ROOT = Path(__file__).parents[3]
PATIENCE_MS = 30_000


@pytest.fixture
def searches(qapp):
    searches = Searches()
    yield searches
    searches.close()


@pytest.fixture
def answer(searches, qtbot):
    def ask(question):
        with qtbot.waitCallback(timeout=PATIENCE_MS) as answered:
            Search(searches).ask(question, answered)
        return answered.args[0]

    return ask


def test_one_other_process_is_started_when_first_needed(searches, answer):
    assert searches.process.state() == QProcess.ProcessState.NotRunning
    assert answer(questions.process_id) == answer(questions.process_id) != os.getpid()


@pytest.mark.skipif(not hasattr(os, "nice"), reason="Windows has priority classes instead")
def test_it_runs_at_low_priority(answer):
    assert answer(questions.niceness) == min(19, os.nice(0) + 10)


def test_what_is_waited_for_goes_first_and_the_long_search_then_goes_on(searches, answer, qtbot, tmp_path):
    heard = []
    Search(searches, Urgency.AHEAD_OF_NEED).follow(
        partial(questions.until_there_is, tmp_path / "go"), heard.append
    )
    qtbot.waitUntil(lambda: heard == ["begun"], timeout=PATIENCE_MS)
    assert answer(questions.process_id)
    (tmp_path / "go").touch()
    qtbot.waitUntil(lambda: heard == ["begun", "done"], timeout=PATIENCE_MS)


def test_a_cancelled_search_stops_and_is_not_answered(searches, answer, qtbot, tmp_path):
    heard, search = [], Search(searches)
    search.follow(partial(questions.until_there_is, tmp_path / "never"), heard.append)
    qtbot.waitUntil(lambda: bool(heard), timeout=PATIENCE_MS)
    search.cancel()
    assert answer(questions.process_id)
    assert (heard, search.busy) == (["begun"], False)


@pytest.mark.slow
def test_it_is_started_again_if_it_dies_and_the_question_is_not_lost(answer, tmp_path):
    assert answer(partial(questions.die, tmp_path / "died")) == "alive"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("question", "cause"),
    [(questions.fail, "ZeroDivisionError"), (partial(questions.die, None), "keeps ending")],
)
def test_a_search_that_fails_is_reported_and_the_next_one_works(searches, answer, qtbot, question, cause):
    with qtbot.captureExceptions() as caught:
        Search(searches).ask(question, print)
        qtbot.waitUntil(lambda: bool(caught), timeout=PATIENCE_MS)
    assert [(kind, cause in str(error)) for kind, error, _ in caught] == [(SearchFailed, True)]
    assert answer(questions.process_id)


def test_it_ends_by_itself_when_idle():
    script = "from cardgames.system import search_process as s; s.IDLE_SECONDS = 0; s.main()"
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdin=subprocess.PIPE) as process:
        assert process.wait(30) == 0


def test_it_ends_rather_than_live_on_deaf():
    script = "from cardgames.system import search_process as s; s.IDLE_SECONDS = 60; s.main()"
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdin=subprocess.PIPE) as process:
        process.stdin.write(b"\0\0\0\1?")
        process.stdin.flush()
        assert process.wait(30) == 0


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_it_ends_with_a_window_that_is_killed_in_the_middle_of_a_search(qtbot):
    script = """
from PySide6.QtCore import QCoreApplication
from cardgames.ui.play.searches import Search, Searches
from tests.questions import deaf
application, searches = QCoreApplication([]), Searches()
Search(searches).follow(deaf, lambda process: print(process, flush=True))
application.exec()
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, **pipes) as window:
        program = Path(f"/proc/{int(window.stdout.readline())}/exe")
        assert program.exists()
        window.kill()
        qtbot.waitUntil(lambda: not program.exists(), timeout=PATIENCE_MS)
        assert window.stderr.read() == b""
