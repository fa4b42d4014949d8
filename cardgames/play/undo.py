"""A live game's undo history, on a QUndoStack."""

from typing import Any, Generic, TypeVar

from PySide6.QtGui import QUndoCommand, QUndoStack

T = TypeVar("T")


class _Swap(QUndoCommand):
    def __init__(self, holder: list[Any], after: object) -> None:
        super().__init__()
        self._holder = holder
        self._before, self._after = holder[0], after

    def redo(self) -> None:
        self._holder[0] = self._after

    def undo(self) -> None:
        self._holder[0] = self._before


class UndoStackHistory(Generic[T]):
    def __init__(self, first: T) -> None:
        self._stack = QUndoStack()
        # Commands share this list rather than `self`: a cycle through Qt's ownership would never be freed.
        self._holder = [first]

    @property
    def current(self) -> T:
        return self._holder[0]

    @property
    def can_undo(self) -> bool:
        return self._stack.canUndo()

    @property
    def can_redo(self) -> bool:
        return self._stack.canRedo()

    def reset(self, first: T) -> None:
        self._stack.clear()
        self._holder[0] = first

    def push(self, step: T) -> None:
        self._stack.push(_Swap(self._holder, step))

    def undo(self) -> None:
        self._stack.undo()

    def redo(self) -> None:
        self._stack.redo()
