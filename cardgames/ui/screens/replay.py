"""A game or a line on the table, to watch and step through."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Generic

from PySide6.QtGui import QUndoCommand, QUndoStack
from PySide6.QtWidgets import QWidget

from cardgames.core.playthrough import Moment
from cardgames.core.rules import StateT
from cardgames.ui.base import commands
from cardgames.ui.base.commands import Handlers
from cardgames.ui.base.names import undo_names
from cardgames.ui.base.screen import Screen
from cardgames.ui.base.services import Services
from cardgames.ui.i18n import capitalised, number, tr
from cardgames.ui.table.presenter import Presenter
from cardgames.ui.widgets.builders import Choice, Part, button, column, holding, label, row
from cardgames.ui.widgets.status_line import Status
from cardgames.ui.widgets.timeline import Timeline
from cardgames.ui.widgets.transport import Transport

_STEP_MS = 700


class ReplayScreen(Screen, Generic[StateT]):
    """Shows one of `moments` at a time, over a bar with a summary, play buttons and a timeline."""

    def __init__(
        self,
        game_id: str,
        presenter: Presenter[StateT],
        moments: Sequence[Moment[StateT]],
        services: Services,
    ) -> None:
        super().__init__()
        self.widget, self.game_id = services.page, game_id
        self.presenter, self.moments, self.services, self.page = presenter, moments, services, services.page
        self.shown = 0
        """The index of the moment on the table."""
        self.plays_on_entry = True
        self._undo_stack: QUndoStack | None = None

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def summary(self) -> str: ...

    @property
    def shown_state(self) -> StateT:
        return self.moments[self.shown].step.state

    @property
    def undo_stack(self) -> QUndoStack | None:
        return self._undo_stack

    def handlers(self) -> Handlers:
        return dict.fromkeys((commands.UNDO, commands.REDO))

    def enter(self) -> None:
        self.page.view.picker.watching = True
        self._build()
        self.transport.set_playing(self.plays_on_entry)

    def leave(self) -> None:
        self._stop()
        self.plays_on_entry = self.page.view.picker.watching = False
        self.page.clear()

    def redraw(self) -> None:
        playing = self.transport.playing
        self._stop()
        self._build()
        self.transport.set_playing(playing)

    def window_left(self, minimised: bool) -> None:
        if minimised:
            self.transport.set_playing(False)

    # What a subclass may add to the bar.

    def new_timeline(self) -> Timeline:
        return Timeline(len(self.moments))

    def under_summary(self) -> list[Part]:
        return []

    def buttons(self) -> list[QWidget]:
        return []

    def beside_timeline(self) -> list[QWidget]:
        return []

    def describe(self) -> None:
        """Say what is on the table."""
        entry = self.moments[self.shown].entry
        if entry and entry.moves:
            self.page.say(capitalised(self.presenter.move_text(entry.moves[0])), lasting=True)
        else:
            name = undo_names().get(entry.act) if entry else None
            self.page.say(name or tr("The deal"), lasting=True)

    def _build(self) -> None:
        self.timeline = self.new_timeline()
        self.transport = Transport(_STEP_MS, lambda: self._step(1), lambda: self._step(-1))
        self.summary_label = label(self.summary(), wrap=True)
        top = row(
            column(self.summary_label, *self.under_summary(), spacing=0),
            *self.buttons(),
            button(Choice(tr("Close"), self.services.navigator.back.emit)),
        )
        top.setStretch(0, 1)
        bar = holding(
            QWidget(),
            column(8, top, row(self.transport, self.timeline, *self.beside_timeline()), spacing=0),
            14,
            0,
        )
        self._undo_stack = QUndoStack(bar)  # so that Undo and Redo step through the moments
        for moment in self.moments[1:]:
            moves = moment.entry.moves if moment.entry else ()
            self._undo_stack.push(QUndoCommand(self.presenter.step_text(moves) if moves else ""))
        self._undo_stack.setIndex(self.shown)
        self._undo_stack.indexChanged.connect(self.timeline.setValue)
        self.timeline.setValue(self.shown)
        self.timeline.valueChanged.connect(self._show)
        self.timeline.sliderPressed.connect(lambda: self.transport.set_playing(False))
        self.page.clear()
        self.page.set_bar(bar)
        self.page.view.table.set_game(self.presenter, self.shown_state)
        self._show_place()
        self.timeline.setFocus()

    def _stop(self) -> None:
        self.transport.set_playing(False)
        # When the bar is deleted, its undo stack goes back to 0, and must not take the table along.
        self.timeline.blockSignals(True)

    def _step(self, by: int) -> None:
        self.timeline.setValue(self.shown + by)
        if self.shown == self.timeline.maximum():
            self.transport.set_playing(False)

    def _show(self, at: int) -> None:
        moment = self.moments[at]
        moves = moment.entry.moves if moment.entry and at == self.shown + 1 else ()
        self.shown = at
        if self._undo_stack:
            self._undo_stack.setIndex(at)
        self.page.view.table.show_state(moment.step.state, [move.card for move in moves])
        self._show_place()

    def _show_place(self) -> None:
        place = tr("Step {step} of {steps}", step=number(self.shown), steps=number(self.timeline.maximum()))
        self.page.status.show_status(Status(self.title(), moves=place))
        self.describe()
        self.changed.emit()
