"""One announcement for one event. A screen reader drops the second of two, or cuts the first short."""

import re
from collections.abc import Iterable
from enum import IntEnum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from cardgames.core.cards import DECK
from cardgames.ui.table.words import card_name, short_name

_SENTENCE_ENDS = (".", "!", "?", "…", ":")
_BY_SHORT_NAME = {short_name(card): card for card in DECK}
_SHORT_NAME = re.compile("|".join(_BY_SHORT_NAME))
_ORNAMENT = re.compile(r"[★✦●✓] ?")
_SEPARATOR = re.compile(r"\s+·\s+")


class Priority(IntEnum):
    """A text's place in an announcement. The player's next key cuts the speech off, so the end may be lost."""

    FIRST = auto()  # the player needs it for the next move: the card just drawn, a warning
    NORMAL = auto()
    LAST = auto()  # the player can do without it: points, praise


class Announcer(QObject):
    """Gathers all that is said in one turn of the event loop, and says it as one, the most needed first."""

    announced = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: list[tuple[Priority, str]] = []
        self._end_of_turn = QTimer(self, singleShot=True, interval=0)
        self._end_of_turn.timeout.connect(self._announce)

    def say(self, text: str, priority: Priority = Priority.NORMAL) -> None:
        """Texts of the same priority keep their order."""
        self._waiting.append((priority, text))
        self._end_of_turn.start()

    def _announce(self) -> None:
        waiting, self._waiting = sorted(self._waiting, key=lambda each: each[0]), []
        if text := sentences(text for _, text in waiting):
            self.announced.emit(text)


def sentences(texts: Iterable[str]) -> str:
    """Join the lines of these texts, each once. The full stops make a voice pause between them."""
    lines = (line.strip() for text in texts for line in _in_words(text).splitlines())
    ended = (line if line.endswith(_SENTENCE_ENDS) else f"{line}." for line in lines if line)
    return " ".join(dict.fromkeys(ended))


def _in_words(text: str) -> str:
    """Spell out a card such as "10♥", and leave no sign that a voice would read by its name."""
    text = _SHORT_NAME.sub(lambda found: card_name(_BY_SHORT_NAME[found[0]]), text)
    return _SEPARATOR.sub(", ", _ORNAMENT.sub("", text))
