import pytest
from PySide6.QtWidgets import QComboBox, QTabWidget

from cardgames.ui.base import commands


@pytest.mark.parametrize("tab", range(4))
def test_the_language_can_change_while_any_tab_is_showing(player, tab):
    player.launch().command(commands.SETTINGS)
    tabs = player.dialog.findChild(QTabWidget)
    tabs.setCurrentIndex(tab)
    player.choose(language="nb")
    player.wait_for_answers()
    assert (tabs.currentIndex(), tabs.count(), player.dialog.windowTitle()) == (tab, 4, "Innstillinger")
    assert player.dialog.focusWidget().isVisible()


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)
def test_a_list_opens_with_every_row_in_view(player):
    player.launch().command(commands.SETTINGS)
    for box in player.dialog.findChildren(QComboBox):
        box.showPopup()
        rows = box.view()
        for at in (0, box.count() - 1):
            assert rows.viewport().rect().contains(rows.visualRect(box.model().index(at, 0))), box.itemText(
                at
            )
        box.hidePopup()
