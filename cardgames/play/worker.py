"""Searches off the UI thread. Only the answer to the latest question is ever delivered."""

import threading
import time
from collections.abc import Callable
from itertools import count
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")
Cancelled = Callable[[], bool]

_POLLS_PER_REST, _REST_SECONDS = 20, 0.002


class Worker(QObject):
    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread: threading.Thread | None = None
        self._cancel = threading.Event()
        self.busy = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def ask(self, question: Callable[[Cancelled], T], answered: Callable[[T], object]) -> None:
        """Run `question`, which polls the function it is given, and pass its answer to `answered`."""
        self.cancel()
        self.busy = True
        cancel = self._cancel = threading.Event()
        previous = self._thread

        def work() -> None:
            if previous:
                previous.join()  # one at a time, so that questions may share what they have learned
            if cancel.is_set():
                return
            try:
                self._finished.emit((cancel, answered, question(cancel.is_set)))
            except Exception as error:
                self._finished.emit((cancel, _raise, error))

        self._thread = threading.Thread(target=work, name="worker", daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        self._cancel.set()
        self.busy = False

    def stop(self) -> None:
        self.cancel()
        if self._thread:
            self._thread.join()

    def _deliver(self, parcel: tuple[threading.Event, Callable[[Any], None], object]) -> None:
        cancel, answered, answer = parcel
        if not cancel.is_set():
            self.busy = False
            answered(answer)


def with_rests(cancelled: Cancelled, while_: Callable[[], bool]) -> Cancelled:
    """For a long search that polls often: it sleeps most of the time, leaving the interpreter to the table."""
    polls = count()

    def poll() -> bool:
        if next(polls) % _POLLS_PER_REST == 0 and while_():
            time.sleep(_REST_SECONDS)
        return cancelled()

    return poll


def _raise(error: Exception) -> None:
    raise error
