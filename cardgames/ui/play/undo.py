"""Undo and Redo. The menu's actions move a QUndoStack's index, and the session follows that."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtGui import QUndoCommand, QUndoStack

from cardgames.core.moves import Move
from cardgames.core.playthrough import UndoStep
from cardgames.core.record import Act
from cardgames.ui.i18n import tr
from cardgames.ui.play.session import Session


class UndoStack(QUndoStack):
    """Has a command for each step after the deal. The steps hold the states, so a command is only a text."""

    def __init__(self, session: Session[Any], name: Callable[[Sequence[Move]], str]) -> None:
        super().__init__(session)
        self.session, self._name = session, name
        self._steps: list[UndoStep[Any]] = []
        self._is_mirroring = False
        self.indexChanged.connect(self._take_session_to)
        session.stateChanged.connect(self._mirror_session)
        self._mirror_session()

    def rename(self) -> None:
        """Write each step's text again, in the language now in use."""
        self._steps = []
        self._mirror_session()

    def _text_of(self, step: UndoStep[Any]) -> str:
        if step.act is Act.START_OVER:
            return tr("Restart")
        if step.act is Act.SEND_HOME and step.moves[1:]:
            return tr("sending cards to the foundations")
        return self._name(step.moves)

    def _take_session_to(self, index: int) -> None:
        if not self._is_mirroring:
            self.session.go_to(index)
            self._mirror_session()  # this moves the index back if the session refused

    def _mirror_session(self) -> None:
        playthrough = self.session.playthrough
        steps = playthrough.steps[1:]
        kept = sum(old is new for old, new in zip(self._steps, steps, strict=False))
        self._is_mirroring = True
        if kept < len(steps):
            self.setIndex(kept)
            for step in steps[kept:]:
                self.push(QUndoCommand(self._text_of(step)))
        self.setIndex(playthrough.position)
        self._steps, self._is_mirroring = steps, False
