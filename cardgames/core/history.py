"""Undo history. A live game keeps it on a QUndoStack (play/undo.py); a replay needs only a list."""

from typing import Generic, Protocol, TypeVar

T = TypeVar("T")


class History(Protocol[T]):
    @property
    def current(self) -> T: ...
    @property
    def can_undo(self) -> bool: ...
    @property
    def can_redo(self) -> bool: ...
    def reset(self, first: T) -> None: ...
    def push(self, step: T) -> None: ...
    def undo(self) -> None: ...
    def redo(self) -> None: ...


class ListHistory(Generic[T]):
    def __init__(self, first: T) -> None:
        self.reset(first)

    @property
    def current(self) -> T:
        return self._past[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._past) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def reset(self, first: T) -> None:
        self._past = [first]
        self._future: list[T] = []

    def push(self, step: T) -> None:
        self._past.append(step)
        self._future.clear()

    def undo(self) -> None:
        self._future.append(self._past.pop())

    def redo(self) -> None:
        self._past.append(self._future.pop())
