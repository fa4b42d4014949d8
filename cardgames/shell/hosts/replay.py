"""A game or a line on the table, to watch and step through."""

from collections.abc import Sequence
from typing import Generic

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from cardgames.core.playthrough import Moment
from cardgames.core.rules import StateT
from cardgames.i18n import number, tr
from cardgames.scene.presenter import Presenter
from cardgames.shell.commands import Command, Commands, Status, when
from cardgames.shell.names import undo_names
from cardgames.shell.play_page import PlayPage
from cardgames.shell.timeline import Timeline
from cardgames.shell.transport import Transport
from cardgames.shell.widgets import Choice, button, column, holding, label, row

_STEP_MS = 700


class Replay(QObject, Generic[StateT]):
    closed = Signal()

    def __init__(
        self,
        presenter: Presenter[StateT],
        page: PlayPage,
        moments: Sequence[Moment[StateT]],
        title: str,
        summary: str = "",
    ) -> None:
        super().__init__(page)
        self.game = presenter.rules.game
        self._presenter, self._page, self._moments, self._title = presenter, page, moments, title
        self._shown = 0
        self.timeline = Timeline(len(moments))
        self.transport = Transport(_STEP_MS, lambda: self._step(1), lambda: self._step(-1))
        self.summary = label(summary, wrap=True)
        self.timeline.valueChanged.connect(self._show)
        self.timeline.sliderPressed.connect(lambda: self.transport.set_playing(False))

    def enter(self) -> None:
        self._page.clear()
        self._page.view.picker.watching = True
        close = button(Choice(tr("Close"), self.closed.emit))
        top = row(self.summary, *self._buttons(), close)
        top.setStretch(0, 1)
        bar = holding(
            QWidget(),
            column(8, top, row(column(14, self.transport, spacing=0), self.timeline), spacing=0),
            14,
            0,
        )
        QShortcut(QKeySequence(Qt.Key.Key_Escape), bar, self.closed.emit)
        self._page.set_bar(bar)
        self._page.view.table.set_game(self._presenter, self._moments[0].step.state)
        self._describe()
        self.timeline.setFocus()
        self._start()

    def leave(self) -> None:
        self.transport.set_playing(False)
        self._page.view.picker.watching = False
        self._page.clear()
        self.deleteLater()

    def lose_attention(self, hidden: bool) -> None:
        if hidden:
            self.transport.set_playing(False)

    def commands(self) -> Commands:
        return {
            Command.UNDO: when(self._shown > 0, lambda: self._step(-1)),
            Command.REDO: when(self._shown < self.timeline.maximum(), lambda: self._step(1)),
        }

    def _buttons(self) -> list[QWidget]:
        return []

    def _start(self) -> None:
        self.transport.set_playing(True)

    def _step(self, by: int) -> None:
        self.timeline.setValue(self._shown + by)
        if self._shown == self.timeline.maximum():
            self.transport.set_playing(False)

    def _show(self, at: int) -> None:
        moment = self._moments[at]
        moves = moment.entry.moves if moment.entry and at == self._shown + 1 else ()
        self._shown = at
        self._page.view.table.show_state(moment.step.state, [move.card for move in moves])
        self._describe()

    def _describe(self) -> None:
        place = tr("Step {step} of {steps}", step=number(self._shown), steps=number(self.timeline.maximum()))
        self._page.status.show_status(Status(self._title, moves=place))
        self._caption()
        self._page.commandsChanged.emit()

    def _caption(self) -> None:
        entry = self._moments[self._shown].entry
        if entry and entry.moves:
            text = self._presenter.move_text(entry.moves[0])
            self._page.say(text[0].upper() + text[1:], lasting=True)
        else:
            done = undo_names()
            self._page.say(done.get(entry.act, tr("The deal")) if entry else tr("The deal"), lasting=True)
