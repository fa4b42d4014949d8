"""The stack of screens. The top one is shown and entered, and Back goes to the one under it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from cardgames.ui.base.screen import Screen


class ScreenStack(QStackedWidget):
    turning = Signal(object)
    """Emitted with the Screen that has come to the top, just before it is entered."""
    changed = Signal()
    """Emitted when the stack has changed, or a screen in it says that its commands may have."""

    def __init__(self) -> None:
        super().__init__()
        self.screens: list[Screen] = []

    @property
    def top(self) -> Screen | None:
        return self.screens[-1] if self.screens else None

    def push(self, screen: Screen) -> None:
        self._become([*self.screens, screen])

    def replace_all(self, screen: Screen) -> None:
        self._become([screen])

    def back_to(self, screen: Screen) -> None:
        self._become(self.screens[: self.screens.index(screen) + 1])

    def drop_those_under_the_top(self) -> None:
        self._become(self.screens[-1:])

    def clear(self) -> None:
        self._become([])

    def _become(self, screens: list[Screen]) -> None:
        turns = screens[-1:] != self.screens[-1:]
        if turns and self.top:
            self.top.leave()
        for screen in set(self.screens) - set(screens):
            screen.deleteLater()
        for screen in set(screens) - set(self.screens):
            screen.setParent(self)
            screen.changed.connect(self.changed)
        self.screens = screens
        if turns and (top := self.top):
            if self.indexOf(top.widget) < 0:
                self.addWidget(top.widget)
            self.setCurrentWidget(top.widget)
            self.turning.emit(top)
            top.enter()
        self.changed.emit()
