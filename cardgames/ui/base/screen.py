"""What the window can show. It keeps these on a stack, and only the top one is entered."""

from abc import abstractmethod
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, SignalInstance
from PySide6.QtGui import QUndoStack
from PySide6.QtWidgets import QWidget

from cardgames.ui.base.commands import Handlers
from cardgames.ui.widgets.builders import discard, holding, row


class Connections:
    """Connections that are dropped together, such as those that last while a screen is entered."""

    def __init__(self) -> None:
        self._made: list[tuple[SignalInstance, Callable[..., object]]] = []
        self._acts: list[Callable[[], None]] = []

    def add(self, signal: SignalInstance, slot: Callable[..., object]) -> None:
        signal.connect(slot)
        self._made.append((signal, slot))

    def on_drop(self, *acts: Callable[[], None]) -> None:
        """Such as cancelling a search, whose answer must not arrive afterwards."""
        self._acts += acts

    def drop(self) -> None:
        while self._acts:
            self._acts.pop()()
        while self._made:
            signal, slot = self._made.pop()
            signal.disconnect(slot)


class Screen(QObject):
    changed = Signal()
    """Its handlers or its undo stack."""

    widget: QWidget
    game_id: str | None = None
    has_toolbar = True
    has_back_button = True

    @property
    def is_live(self) -> bool:
        """A game is being played here, so Esc is not Back."""
        return False

    @property
    def undo_stack(self) -> QUndoStack | None:
        """The one that Undo and Redo may move just now."""
        return None

    def handlers(self) -> Handlers:
        return {}

    def enter(self) -> None:
        return

    def leave(self) -> None:
        return

    def redraw(self) -> None:
        """The language, the colours or the store's contents have changed."""

    def set_behind_dialog(self, behind: bool) -> None:
        return

    def window_left(self, minimised: bool) -> None:
        """The window has lost the focus."""


class PageScreen(Screen):
    """One with widgets of its own, in place of the table."""

    def __init__(self) -> None:
        super().__init__()
        self._frame = row()
        self.widget = holding(QWidget(), self._frame)
        self._content: QWidget | None = None
        self.destroyed.connect(self.widget.deleteLater)

    @abstractmethod
    def content(self) -> QWidget: ...

    def enter(self) -> None:
        if not self._content:
            self.redraw()
        self.widget.setFocus()

    def redraw(self) -> None:
        old, self._content = self._content, self.content()
        self._frame.addWidget(self._content)
        self.widget.setFocusProxy(self._content)
        self._content.show()
        if self.widget.isVisible():
            self.widget.setFocus()
        discard(old)
