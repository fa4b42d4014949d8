"""Brings the result of a job on another thread back to the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from shiboken6 import isValid

T = TypeVar("T")


class _Relay(QObject):
    finished = Signal()


def when_done(job: Future[T], receiver: QObject, then: Callable[[Future[T]], object]) -> None:
    """Calls `then` with the job, at once if it is done already. It is not called if the receiver has been deleted."""
    if job.done():
        then(job)
        return

    def deliver() -> None:
        relay.deleteLater()
        if isValid(receiver):
            then(job)

    relay = _Relay(QCoreApplication.instance())
    relay.finished.connect(deliver, Qt.ConnectionType.QueuedConnection)
    job.add_done_callback(lambda _: relay.finished.emit())
