"""The keys on keyboards other than a US one. tests/test_desktop.py presses real ones."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from cardgames.ui.table.input.key_layouts import meaning

PLAIN, CONTROL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier
# The Windows scan code and the macOS virtual key in each place, named as on a US keyboard.
PLACES = {
    "1": (2, 18),
    "2": (3, 19),
    "Q": (16, 12),
    "W": (17, 13),
    "P": (25, 35),
    "J": (36, 38),
    "Z": (44, 6),
}


def key_event(place, gives, modifiers=PLAIN):
    scan_code, virtual_key = PLACES[place]
    scan_code += 0 if sys.platform == "win32" else 8
    key = ord(gives.upper()) if isinstance(gives, str) else gives
    return QKeyEvent(QEvent.Type.KeyPress, key, modifiers, scan_code, virtual_key, 0)


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
@pytest.mark.parametrize(
    ("place", "gives", "meant"),
    [
        ("1", "&", "1"),
        ("2", "é", "2"),
        ("Q", "a", "A"),
        ("W", "z", "Z"),
        ("Q", "й", "Q"),
        ("J", "ξ", "J"),
        ("J", Qt.Key.Key_Dead_Acute, "J"),
        ("P", Qt.Key.Key_unknown, "P"),
        ("J", Qt.Key.Key_Left, Qt.Key.Key_Left),
    ],
)
def test_a_latin_letter_or_digit_means_itself_and_others_go_by_position(
    monkeypatch, system, place, gives, meant
):
    monkeypatch.setattr(sys, "platform", system)
    assert meaning(key_event(place, gives)) == (ord(meant) if isinstance(meant, str) else meant)


def test_the_tables_keys_and_the_menus_work_in_cyrillic_and_azerty(player):
    def press(*key):
        QApplication.sendEvent(player.view, key_event(*key))

    player.eight_off()
    press("1", "&")
    press("W", "ц")
    assert str(player.state.cells[1]) == "6D"
    press("Z", "я", CONTROL)
    assert player.state.cells[1] is None
    press("P", "з")
    assert player.scene.covered


@pytest.mark.parametrize(("gives", "is_wrong"), [(("P", "з"), False), (("Z", "я"), True)])
def test_a_commands_key_in_cyrillic_is_no_wrong_key(player, gives, is_wrong):
    missed = []
    player.eights_wild().view.keyboard.missed.connect(missed.append)
    player.keys("1")
    QApplication.sendEvent(player.view, key_event(*gives))
    assert (bool(missed), player.scene.covered) == (is_wrong, not is_wrong)


@pytest.mark.parametrize(("one", "drop"), [(("1", "&"), ("J", "j")), (("1", "1"), ("J", "о"))])
def test_8s_wild_is_played_in_azerty_and_cyrillic(player, one, drop):
    player.eights_wild()
    for key in (one, drop):
        QApplication.sendEvent(player.view, key_event(*key))
    assert str(player.state.drops[0].top) == "JD"
