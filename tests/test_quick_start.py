"""The quick start changes nothing but the time."""

import json
import subprocess
import sys
from enum import Enum, EnumType, Flag, IntEnum
from pathlib import Path

import PySide6
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgames.quick_start import enums, libraries, pyside

QUICK = "from cardgames.quick_start import pyside; pyside.load()\n"


def output_of(script):
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=Path(__file__).parent.parent, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_every_qt_enum_is_the_same_as_pyside_would_make_it():
    script = """
import enum, json, re
from cardgames.quick_start.enums import contents, quick_create
from PySide6 import QtCore, QtGui, QtWidgets
owners = [getattr(module, name) for module in (QtCore, QtGui, QtWidgets) for name in dir(module)]
made = [each for owner in owners if isinstance(owner, type) for each in vars(owner).values()]
found = {each.__qualname__: contents(each) for each in made if isinstance(each, enum.EnumType)}
print(re.sub("0x[0-9a-fA-F]+", "", json.dumps([enum.EnumType._create_ is quick_create, found])))
"""
    (sped_up, quick), (also_sped_up, plain) = (json.loads(output_of(first + script)) for first in (QUICK, ""))
    assert sped_up and not also_sped_up
    assert len(plain) > 300
    assert quick == plain


@given(
    st.sampled_from([Enum, IntEnum, Flag]),
    st.lists(st.tuples(st.sampled_from(["A", "B", "C", "name", "real", "mro", "_x"]), st.integers(0, 3))),
)
def test_odd_enums_are_built_or_refused_as_usual(base, pairs):
    def outcome(create):
        try:
            made = enums.contents(create(base, "Odd", pairs, module=__name__))
        except (TypeError, ValueError) as error:
            return str(error)
        return {name: text.partition(" at 0x")[0] for name, text in made.items()}

    assert outcome(enums.quick_create) == outcome(enums.plain_create)


def test_a_python_whose_enums_hold_something_else_builds_them_itself(monkeypatch):
    plain = enums.plain_create

    def with_a_count(base, title, names, **options):
        made = plain(base, title, names, **options)
        made._count_ = len(names)
        return made

    monkeypatch.setattr(enums, "plain_create", with_a_count)
    monkeypatch.setattr(EnumType, "_create_", with_a_count)
    enums.speed_up()
    assert EnumType._create_ is with_a_count


@pytest.mark.parametrize(
    "mistake",
    ["QPointF().setX('a')", "QPointF().setX()", "QTimer(nonsense=1)", "print(QTimer.start.__doc__)"],
)
def test_pyside_explains_a_wrong_call_as_before(mistake):
    script = f"""
from PySide6.QtCore import QPointF, QTimer
for _ in range(2):
    try:
        {mistake}
    except (TypeError, AttributeError) as error:
        print(error)
"""
    assert output_of(QUICK + script) == output_of(script) != ""


def test_signatures_are_put_off_only_in_a_release_that_was_tried():
    is_loaded = f"import sys; print('type_map' in vars(sys.modules['{pyside.SIGNATURES}.mapping']))"
    tried = PySide6.__version_info__[:2] in pyside.TRIED_RELEASES
    assert output_of(QUICK + is_loaded) == f"{not tried}\n"
    assert output_of(QUICK.replace(";", "; pyside.TRIED_RELEASES.clear();") + is_loaded) == "True\n"


@pytest.mark.skipif(sys.platform != "linux", reason="libraries are preloaded only there")
def test_libraries_are_loaded_ahead_and_qt_still_takes_the_main_thread_for_its_own():
    script = """
import sys
from cardgames.quick_start import libraries
libraries.preload().join()
print("libQt6Widgets" in open("/proc/self/maps").read(), "PySide6" in sys.modules)
from PySide6.QtCore import QThread
from PySide6.QtWidgets import QApplication
application = QApplication([])
print(QThread.isMainThread())
"""
    assert output_of(script).split() == ["True", "False", "True"]


def test_a_library_that_cannot_be_preloaded_is_left_for_the_check_to_explain(monkeypatch, tmp_path, capfd):
    monkeypatch.setattr(libraries, "qt_directory", lambda: str(tmp_path))
    libraries.preload().join()
    assert capfd.readouterr() == ("", "")
