"""A progress bar, for terminals only."""

import sys
from typing import Self, TextIO

_WIDTH = 30


class ProgressBar:
    """Stays below whatever goes through `print`, and leaves nothing behind."""

    def __init__(self, total: int, stream: TextIO) -> None:
        self._total = total
        self._done = 0
        self._stream = stream
        self._visible = stream.isatty()
        self._shares_terminal = self._visible and sys.stdout.isatty()
        self._drawn = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._draw("")

    def print(self, line: str) -> None:
        if self._shares_terminal:
            self._draw("")
        sys.stdout.write(line + "\n")

    def advance(self) -> None:
        self._done += 1
        if self._visible:
            filled = "#" * (_WIDTH * self._done // self._total)
            self._draw(f"[{filled:.<{_WIDTH}}] {100 * self._done // self._total}% of {self._total}")

    def _draw(self, text: str) -> None:
        if text != self._drawn:
            # Spaces rather than an escape code, which an old Windows console would print.
            self._stream.write(f"\r{text:<{len(self._drawn)}}\r")
            self._stream.flush()
            self._drawn = text
