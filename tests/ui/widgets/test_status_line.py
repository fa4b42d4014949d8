"""The line under the table."""

from PySide6.QtWidgets import QApplication, QLabel

from cardgames.ui.widgets.status_line import Status


def test_a_narrow_line_leaves_out_whole_parts_and_never_widens_the_window(player):
    status = player.launch("eight-off", 1, (800, 440)).page.status
    status.show_status(Status("Deal 1", "friend " * 8, None, "5 moves", "par " * 20, "0:10"))
    QApplication.processEvents()
    visible = {each.text() for each in status.findChildren(QLabel) if each.isVisible()}
    assert (visible, player.window.width()) == ({"Deal 1", "friend " * 8, "5 moves", "0:10"}, 800)
