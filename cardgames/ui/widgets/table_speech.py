"""What a screen reader hears of the table page."""

from PySide6.QtCore import QObject

from cardgames.core.moves import Pile
from cardgames.ui.table.accessibility import tree
from cardgames.ui.table.accessibility.announcer import Announcer
from cardgames.ui.table.accessibility.voice import Voice
from cardgames.ui.table.view import TableView
from cardgames.ui.widgets.status_line import StatusLine


class TableSpeech(QObject):
    """Passes announcements and the moves of the focus on to the screen reader, and answers two questions."""

    def __init__(self, view: TableView, status: StatusLine) -> None:
        super().__init__(view)
        self._view, self._status = view, status
        self.announcer, self.voice = Announcer(self), Voice(view)
        self.announcer.announced.connect(self.voice.speak)
        self.voice.described.connect(lambda: tree.report_changes(view))
        view.keyboard.focusMoved.connect(self._pile_focused)

    def say_score(self) -> None:
        scene = self._view.table
        if scene.state is not None:
            self.announcer.say(scene.presenter.describe(scene.state, None))
        if self._status.isVisible():
            self.announcer.say("\n".join(self._status.shown.texts()))

    def say_cards(self) -> None:
        for text in tree.piles_in_words(self._view):
            self.announcer.say(text)

    def _pile_focused(self, pile: Pile) -> None:
        tree.report_focus(self._view, pile)
        self.voice.give_back_description()
        tree.report_changes(self._view)
