"""A new deal clears the old cards off the screen in bands, and leaves none behind."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from cardgames.ui.base import commands
from cardgames.ui.games import GAME_UIS
from cardgames.ui.table.motion import FRAME_MS
from cardgames.ui.table.wipe import WIPE_MS
from tests.player import EIGHTS_WILD


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.shares = []
        widget.installEventFilter(self)

    def eventFilter(self, widget, event):
        if event.type() == QEvent.Type.Paint:
            area = sum(part.width() * part.height() for part in event.region())
            self.shares.append(area / widget.width() / widget.height())
        return False


def run_frames(player, most=500):
    for _ in range(most):
        QApplication.processEvents()
        QApplication.processEvents()  # the scene's changes, then the paint that they ask for
        if player.scene.motion.moving:
            player.wait(FRAME_MS)


def assert_nothing_is_stale(player):
    seen = player.on_screen()
    player.view.viewport().repaint()
    assert not seen.isNull() and seen == player.on_screen()


@pytest.mark.slow
@pytest.mark.parametrize("after_a_win", [False, True])
def test_no_frame_of_a_deal_repaints_much_of_the_table(player, after_a_win):
    player.eight_off(grade_picked=True)
    if after_a_win:
        player.win()
        player.settle()
    run_frames(player)
    paints = Paints(player.view.viewport())
    player.command(commands.NEW)
    run_frames(player)
    assert 0.1 < max(paints.shares) < 0.35
    assert_nothing_is_stale(player)


@pytest.mark.slow
@pytest.mark.parametrize("frames", [0, 1, 3])
@pytest.mark.parametrize(
    "command", [commands.NEW, commands.HINT, commands.PAUSE, GAME_UIS[EIGHTS_WILD].open_command]
)
def test_whatever_interrupts_it_is_painted(player, command, frames):
    player.eight_off(grade_picked=True)
    run_frames(player)
    player.command(commands.NEW)
    run_frames(player, frames)
    player.command(command)
    run_frames(player)
    assert_nothing_is_stale(player)


def test_without_animation_the_new_deal_shows_at_once(player):
    player.eight_off(animation="none")
    run_frames(player)
    player.command(commands.NEW)
    assert not player.scene.motion.moving
    run_frames(player, 1)
    assert_nothing_is_stale(player)


def test_a_deal_under_a_shade_starts_at_once(player):
    player.eight_off(grade_picked=True).command(commands.NEW)
    after_a_wipe = player.scene.motion.time_to_rest()
    player.settle()
    player.command(commands.PAUSE)
    player.controller.begin(deal=1)
    assert player.scene.motion.time_to_rest() == pytest.approx(after_a_wipe - WIPE_MS)
