"""The system's wish for no animation is followed until the player chooses."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessibilityHints, QGuiApplication


def test_reduced_motion_is_followed_at_once_and_until_the_player_chooses(player, monkeypatch):
    motion, reduced = player.launch().scene.motion, Qt.MotionPreference.ReducedMotion
    assert motion.pace == 1
    monkeypatch.setattr(QAccessibilityHints, "motionPreference", lambda _: reduced)
    hints = QGuiApplication.styleHints()
    hints.accessibility().motionPreferenceChanged.emit(reduced)
    assert motion.pace == 0
    player.choose(animation="normal")
    assert player.relaunch().scene.motion.pace == 1


@pytest.mark.skipif(sys.platform != "linux", reason="KDE's settings are Linux's")
@pytest.mark.parametrize(("desktop", "factor", "pace"), [("KDE", 0, 0), ("KDE", 0.5, 1), ("GNOME", 0, 1)])
def test_kdes_instant_animations_are_followed_on_kde(player, monkeypatch, tmp_path, desktop, factor, pace):
    (tmp_path / "kdeglobals").write_text(f"[KDE]\nAnimationDurationFactor={factor}\n")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", desktop)
    assert player.launch().scene.motion.pace == pace
