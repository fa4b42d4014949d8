"""What a moving card leaves on the screen."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication


def test_a_repaint_straight_after_a_tick_leaves_no_scrap_of_a_card(player):
    player.eight_off().click("6D")
    player.wait(30)
    QApplication.processEvents()
    before = player.on_screen()
    player.clock.now += 1000
    player.scene.motion.findChild(QTimer).timeout.emit()
    player.view.viewport().repaint(0, 0, 2, 2)
    QApplication.processEvents()
    shown = player.on_screen()
    player.view.viewport().repaint()
    assert before != shown == player.on_screen()
