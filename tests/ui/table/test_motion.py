"""What a moving card leaves on the screen."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication


def on_screen(player):
    QApplication.processEvents()
    return player.window.screen().grabWindow(player.window.winId()).toImage()


def test_a_repaint_straight_after_a_tick_leaves_no_scrap_of_a_card(player):
    player.eight_off().click("6D")
    player.wait(30)
    before = on_screen(player)
    player.clock.now += 1000
    player.scene.motion.findChild(QTimer).timeout.emit()
    player.view.viewport().repaint(0, 0, 2, 2)
    shown = on_screen(player)
    player.view.viewport().repaint()
    assert before != shown == on_screen(player)
