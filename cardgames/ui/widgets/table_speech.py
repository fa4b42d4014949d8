"""What a screen reader hears of the table page."""

from PySide6.QtCore import QObject

from cardgames.ui.table.accessibility.announcer import Announcer
from cardgames.ui.table.accessibility.tree import announce, announce_focus
from cardgames.ui.table.view import TableView
from cardgames.ui.widgets.status_line import StatusLine


class TableSpeech(QObject):
    """Passes announcements and the moves of the focus on to the screen reader."""

    def __init__(self, view: TableView, status: StatusLine) -> None:
        super().__init__(view)
        self.announcer = Announcer(self)
        self.announcer.announced.connect(lambda text: announce(view, text))
        view.keyboard.focusMoved.connect(lambda pile: announce_focus(view, pile))
