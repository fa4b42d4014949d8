"""The other process, in which long searches run. ui/play/searches.py starts it and talks to it. No Qt.

Requests come on standard input and replies go to standard output, each a pickle with its length in front.

One search runs at a time. It calls `cancelled` now and then, and any more urgent request is answered inside that
call. So an urgent search interrupts a slow one, which then goes on from where it was.
"""

import ctypes
import os
import pickle
import sys
import threading
import traceback
from collections.abc import Generator
from enum import IntEnum
from typing import BinaryIO, NamedTuple

BUNDLE_FLAG = "--search-process"  # a bundle has no Python to start, only the app
IDLE_SECONDS = 30
HEADER_BYTES = 4


class Urgency(IntEnum):
    """A request interrupts any that is less urgent."""

    SPARE_TIME = 0  # nobody will want the answer today
    AHEAD_OF_NEED = 1  # the answer may be wanted later
    ON_SCREEN = 2  # it fills in something that the player can see
    WAITED_FOR = 3  # the player can do nothing useful until it comes


class Request(NamedTuple):
    number: int
    urgency: int
    question: bytes
    """A pickled function that takes `cancelled`. If this is empty, the request of this number is withdrawn."""


class Reply(NamedTuple):
    """A question that is a generator gets a reply for each item, and then one with no answer."""

    number: int
    answers: tuple[object, ...] = ()
    last: bool = True
    failure: str = ""


def packed(message: Request | Reply) -> bytes:
    # A plain tuple, since pickle names a class by its module, and the search process knows this one as `__main__`.
    data = pickle.dumps(tuple(message))
    return len(data).to_bytes(HEADER_BYTES) + data


class _Server:
    """Answers requests on the main thread, while a second thread reads them."""

    def __init__(self, requests: BinaryIO, replies: BinaryIO) -> None:
        self._requests, self._replies = requests, replies
        self._waiting: dict[int, Request] = {}
        self._running: set[int] = set()
        self._changed = threading.Condition()

    def serve(self) -> None:
        """Return once idle for a while, since ending the process is the one sure way to give memory back."""
        threading.Thread(target=self._listen, daemon=True).start()
        while True:
            with self._changed:
                if not self._changed.wait_for(lambda: self._waiting, IDLE_SECONDS):
                    return
            self._answer_those_above(-1)

    def _listen(self) -> None:
        try:
            self._take_requests()
        finally:
            os._exit(0)  # the window has gone, or cannot be heard and will start another

    def _take_requests(self) -> None:
        while header := self._requests.read(HEADER_BYTES):
            data = self._requests.read(int.from_bytes(header))
            if len(data) < int.from_bytes(header):
                break
            request = Request(*pickle.loads(data))
            with self._changed:
                self._waiting.pop(request.number, None)
                self._running.discard(request.number)
                if request.question:
                    self._waiting[request.number] = request
                    self._changed.notify()

    def _answer_those_above(self, urgency: int) -> None:
        while self._waiting:
            with self._changed:
                request = max(self._waiting.values(), key=lambda each: each.urgency, default=None)
                if request is None or request.urgency <= urgency:
                    return
                self._running.add(self._waiting.pop(request.number).number)
            self._answer(request)

    def _answer(self, request: Request) -> None:
        def cancelled() -> bool:
            self._answer_those_above(request.urgency)  # meanwhile this search waits, and loses nothing
            return request.number not in self._running

        try:
            answer = pickle.loads(request.question)(cancelled=cancelled)
            if isinstance(answer, Generator):
                for item in answer:
                    self._send(Reply(request.number, (item,), last=False))
                    if cancelled():
                        break
            self._send(Reply(request.number, () if isinstance(answer, Generator) else (answer,)))
        except Exception:  # a cancelled search usually raises too, but the window ignores its reply
            self._send(Reply(request.number, failure=traceback.format_exc()))
        self._running.discard(request.number)

    def _send(self, reply: Reply) -> None:
        self._replies.write(packed(reply))
        self._replies.flush()


def main() -> None:
    if sys.platform == "win32":
        below_normal = 0x4000
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), below_normal)  # -1 is this process
        # A DLL that loads later may query standard input, and that breaks a read that waits on it.
        standard_input = -10
        ctypes.windll.kernel32.SetStdHandle(standard_input, None)
    else:
        os.nice(10)
    _Server(sys.stdin.buffer, sys.stdout.buffer).serve()
    os._exit(0)  # an ordinary exit would wait for the thread that is reading standard input


if __name__ == "__main__":
    main()
