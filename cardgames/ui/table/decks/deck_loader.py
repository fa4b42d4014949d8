"""Gets the pictures of other decks from the process that renders them, one order at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QProcess, QTimer, Signal
from PySide6.QtGui import QImage
from shiboken6 import isValid

from cardgames.ui.play.searches import Search, Searches
from cardgames.ui.table.decks.deck_faces import FORMAT, DeckFaces
from cardgames.ui.table.decks.deck_files import DeckError, DeckFault
from cardgames.ui.table.decks.deck_renderer import ELEMENTS, Rendered, render

PATIENCE_SECONDS = 20  # for the first card, and then for each


class Order(NamedTuple):
    """The named pictures of the deck in a folder, at one size."""

    folder: str
    card_width: float  # in device pixels
    names: Sequence[str] = tuple(ELEMENTS)


class _Job(NamedTuple):
    """An order, and who placed it. It is dropped if its client is deleted first."""

    client: QObject
    order: Order
    deliver: Callable[[DeckFaces], object]


class DeckLoader(QObject):
    """Queues the orders, and gives up on a deck that hangs or crashes the rendering process."""

    failed = Signal(str, object)
    """Emitted with a deck's folder and its DeckError. All orders for that deck have been dropped."""

    def __init__(self) -> None:
        super().__init__()
        self.patience = QTimer(self, singleShot=True, interval=PATIENCE_SECONDS * 1000)
        self.patience.timeout.connect(self._timed_out)
        # Not the process of the searches: this one may have to be killed.
        self.searches = Searches()
        self.searches.setParent(self)
        self.searches.process.finished.connect(self._process_ended)
        self._search = Search(self.searches)
        self._jobs: list[_Job] = []  # the first is under way
        self._images: dict[str, QImage] = {}

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def ask(self, client: QObject, order: Order, deliver: Callable[[DeckFaces], object]) -> None:
        """A client's new order replaces its last, and goes before all that wait."""
        others = [job for job in self._jobs if job.client is not client]
        under_way = others[:1] if others and others[0] is self._jobs[0] else []
        self._jobs = [*under_way, _Job(client, order, deliver), *others[len(under_way) :]]
        if not under_way:
            self._start()

    def close(self) -> None:
        self._jobs = []
        self.patience.stop()
        self.searches.close()

    def _start(self) -> None:
        self._jobs, self._images = [job for job in self._jobs if isValid(job.client)], {}
        if self._jobs:
            self.patience.start()
            self._search.follow(partial(render, *self._jobs[0].order), self._received)
        else:
            self.patience.stop()
            self._search.cancel()

    def _received(self, answer: Rendered | DeckError) -> None:
        if isinstance(answer, DeckError):
            self._fail(answer)
            return
        self.patience.start()
        self._images[answer.name] = QImage(answer.pixels, *answer.size, FORMAT).copy()
        client, order, deliver = self._jobs[0]
        if self._images.keys() == set(order.names):
            faces = DeckFaces(order.folder, order.card_width, self._images)
            del self._jobs[0]
            self._start()
            if isValid(client):
                deliver(faces)

    def _timed_out(self) -> None:
        self._abandon(DeckError(DeckFault.TOO_SLOW, PATIENCE_SECONDS))

    def _process_ended(self, code: int, status: QProcess.ExitStatus) -> None:
        if self._search.busy and (code or status == QProcess.ExitStatus.CrashExit):
            self._abandon(DeckError(DeckFault.CRASHED))

    def _abandon(self, error: DeckError) -> None:
        self.searches.close()
        self._fail(error)

    def _fail(self, error: DeckError) -> None:
        folder = self._jobs[0].order.folder
        self._jobs = [job for job in self._jobs if job.order.folder != folder]
        self._start()
        self.failed.emit(folder, error)
