"""The menus and the toolbar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QKeyCombination, QObject, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from cardgames.games import EIGHT_OFF, EIGHTS_WILD
from cardgames.i18n import tr
from cardgames.play.preferences import Preferences
from cardgames.scene import keys
from cardgames.shell.commands import Command, Commands
from cardgames.shell.icons import icon, icon_size
from cardgames.shell.names import game_name, grade_choices
from cardgames.shell.widgets import with_role

_Standard = QKeySequence.StandardKey
_SHORTCUTS: dict[Command, tuple[QKeySequence.StandardKey | str, ...]] = {
    Command.NEW: (_Standard.New, "F2"),
    Command.DEAL_BY_NUMBER: ("Ctrl+G",),
    Command.DAILY: ("Ctrl+D",),
    Command.RESTART: ("Ctrl+R",),
    Command.PAUSE: ("P", "Pause"),
    Command.UNDO: (_Standard.Undo,),
    Command.REDO: (_Standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y"),
    Command.HINT: ("H",),
    Command.REWIND: ("Ctrl+B",),
    Command.COPY_BOARD: (_Standard.Copy,),
    Command.PASTE_BOARD: (_Standard.Paste,),
    Command.OPEN_BOARD: (_Standard.Open,),
    Command.START_PAGE: ("Ctrl+0",),
    Command.EIGHT_OFF: ("Ctrl+1",),
    Command.EIGHTS_WILD: ("Ctrl+2",),
    Command.STATISTICS: ("Ctrl+3",),
    Command.SETTINGS: ("Ctrl+,",),
    Command.FULL_SCREEN: (_Standard.FullScreen, "F11"),
    Command.QUIT: ("Ctrl+Q",),
    Command.HOW_TO_PLAY: (_Standard.HelpContents, "F1"),
    Command.KEYS: ("Ctrl+K",),
}
_TOOLBAR = {
    Command.START_PAGE: "home",
    Command.NEW: "new",
    Command.RESTART: "restart",
    Command.UNDO: "undo",
    Command.REDO: "redo",
    Command.HINT: "hint",
    Command.PAUSE: "pause",
    Command.DAILY: "daily",
    Command.STATISTICS: "statistics",
    Command.SETTINGS: "settings",
    Command.HOW_TO_PLAY: "help",
}
_RIGHT_SIDE = (Command.DAILY, Command.STATISTICS, Command.SETTINGS, Command.HOW_TO_PLAY)
_SECONDARY = (*_RIGHT_SIDE, Command.START_PAGE, Command.RESTART, Command.PAUSE)
_MAC_ROLES = {
    Command.SETTINGS: QAction.MenuRole.PreferencesRole,
    Command.QUIT: QAction.MenuRole.QuitRole,
    Command.ABOUT: QAction.MenuRole.AboutRole,
}


def _texts() -> dict[Command | str, str]:
    return {
        Command.NEW: tr("New game"),
        Command.DEAL_BY_NUMBER: tr("Deal by number…"),
        Command.DAILY: tr("Daily challenge…"),
        Command.PRACTICE: tr("New practice game"),
        Command.RESTART: tr("Restart"),
        Command.PAUSE: tr("Pause"),
        Command.GIVE_UP: tr("Give up"),
        Command.UNDO: tr("Undo"),
        Command.REDO: tr("Redo"),
        Command.HINT: tr("Hint"),
        Command.REWIND: tr("Back to the last winnable position"),
        Command.SHOW_ME: tr("Show me"),
        Command.REVIEW: tr("Review"),
        Command.COPY_BOARD: tr("Copy board"),
        Command.PASTE_BOARD: tr("Paste board"),
        Command.OPEN_BOARD: tr("Open board…"),
        Command.START_PAGE: tr("Games"),
        Command.EIGHT_OFF: game_name(EIGHT_OFF),
        Command.EIGHTS_WILD: game_name(EIGHTS_WILD),
        Command.STATISTICS: tr("Statistics"),
        Command.SETTINGS: tr("Settings…"),
        Command.FULL_SCREEN: tr("Full screen"),
        Command.QUIT: tr("Quit"),
        Command.HOW_TO_PLAY: tr("How to play"),
        Command.KEYS: tr("Keys"),
        Command.ADD_TO_MENU: tr("Add to the desktop’s menu"),
        Command.ABOUT: tr("About Cardgames"),
        "auto_move": tr("Move cards to the foundations automatically"),
        "indicator": tr("Show whether the game is still winnable"),
        "show_needed": tr("Mark the cards that the foundations need next"),
        "four_colours": tr("Four-colour deck"),
        "muted": tr("Mute"),
    }


def _menus() -> dict[str, list[list[Command | str]]]:
    """Each menu's groups. A string is a setting to switch."""
    c = Command
    return {
        tr("&Game"): [
            [c.NEW, "grade", c.PRACTICE, c.DAILY, c.DEAL_BY_NUMBER],
            [c.RESTART, c.PAUSE, c.GIVE_UP],
            [c.COPY_BOARD, c.PASTE_BOARD, c.OPEN_BOARD],
            [c.QUIT],
        ],
        tr("&Move"): [
            [c.UNDO, c.REDO],
            [c.HINT, c.REWIND, c.SHOW_ME, c.REVIEW],
            ["auto_move", "indicator", "show_needed"],
        ],
        tr("&View"): [
            [c.START_PAGE, c.EIGHT_OFF, c.EIGHTS_WILD, c.STATISTICS],
            ["four_colours", "muted", c.FULL_SCREEN],
            [c.SETTINGS],
        ],
        tr("&Help"): [[c.HOW_TO_PLAY, c.KEYS], [c.ADD_TO_MENU, c.ABOUT]],
    }


class Actions(QObject):
    gradeChosen = Signal(int)

    def __init__(
        self,
        window: QMainWindow,
        toolbar: QToolBar,
        preferences: Preferences,
        commands: Callable[[], Commands],
    ) -> None:
        super().__init__(window)
        self._preferences, self._commands = preferences, commands
        self.by_name = {name: self._action(name) for name in _texts()}
        self._grades = QMenu(window)
        group = QActionGroup(self)
        for grade in grade_choices():
            action = group.addAction(QAction(self, checkable=True))
            action.triggered.connect(lambda *_, grade=grade: self.gradeChosen.emit(grade))
            self._grades.addAction(action)
        window.menuBar().clear()
        self._menus = [self._menu(window, groups) for groups in _menus().values()]
        self._toolbar = toolbar
        self._fill_toolbar(toolbar)
        preferences.changed.connect(self._show_settings)
        self._show_settings()
        self.relabel()

    def relabel(self) -> None:
        """In the language and colours now in use."""
        for name, text in _texts().items():
            self.by_name[name].setText(text)
        for menu, title in zip(self._menus, _menus(), strict=True):
            menu.setTitle(title)
        self._toolbar.setIconSize(icon_size())
        self._grades.setTitle(tr("New game by grade"))
        for action, text in zip(self._grades.actions(), grade_choices().values(), strict=True):
            action.setText(text)
        for command, tool in self._tools.items():
            action = self.by_name[command]
            tool.setText({Command.NEW: tr("New"), Command.DAILY: tr("Daily")}.get(command, action.iconText()))
            tool.setToolTip(
                f"{action.iconText()} ({action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})"
            )
            tool.setIcon(icon(_TOOLBAR[command]))
        self.fit_toolbar()

    def refresh(self, has_grades: bool) -> None:
        commands = self._commands()
        shown = [tool.isVisible() for tool in self._tools.values()]
        for command in Command:
            action = self.by_name[command]
            action.setEnabled(commands.get(command) is not None)
            if command in self._tools:
                self._tools[command].setEnabled(action.isEnabled())
                self._tools[command].setVisible(command in commands)
        self.by_name[Command.ADD_TO_MENU].setVisible(Command.ADD_TO_MENU in commands)
        self._grades.menuAction().setEnabled(has_grades)
        if shown != [tool.isVisible() for tool in self._tools.values()]:
            self.fit_toolbar()

    def press(self, event: QKeyEvent) -> None:
        """A key that nothing else wanted. Qt matches a shortcut by character, which some layouts lack."""
        meant = QKeySequence(QKeyCombination(event.modifiers(), keys.meaning(event)))
        for action in self.by_name.values():
            if meant in action.shortcuts() and (action.autoRepeat() or not event.isAutoRepeat()):
                action.trigger()

    def fit_toolbar(self) -> None:
        """Words give way to icons, those of play last, where they would not fit."""
        for bare in (_RIGHT_SIDE[2:], _RIGHT_SIDE, _SECONDARY, tuple(_TOOLBAR)):
            width = 24
            for command, tool in self._tools.items():
                tool_button = self._toolbar.widgetForAction(tool)
                assert isinstance(tool_button, QToolButton)
                style = Qt.ToolButtonStyle
                tool_button.setToolButtonStyle(
                    style.ToolButtonIconOnly if command in bare else style.ToolButtonTextBesideIcon
                )
                width += tool_button.sizeHint().width() + 2 if tool.isVisible() else 0
            if width <= self._toolbar.window().width():
                return

    def _action(self, name: Command | str) -> QAction:
        action = QAction(self)
        if isinstance(name, str):
            action.setCheckable(True)
            action.triggered.connect(lambda: self._preferences.set(name, action.isChecked()))
            return action
        action.triggered.connect(lambda: self._run(name))
        action.setMenuRole(_MAC_ROLES.get(name, QAction.MenuRole.NoRole))
        action.setAutoRepeat(name in (Command.UNDO, Command.REDO))
        unique: dict[str, QKeySequence] = {}  # a key given twice would be ambiguous, and do nothing
        for key in _SHORTCUTS.get(name, ()):
            bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            unique |= {each.toString(): each for each in bound}
        action.setShortcuts(list(unique.values()))
        return action

    def _run(self, command: Command) -> None:
        if act := self._commands().get(command):
            act()

    def _menu(self, window: QMainWindow, groups: list[list[Command | str]]) -> QMenu:
        menu = QMenu(window)
        window.menuBar().addMenu(menu)
        for group in groups:
            menu.addSeparator()
            menu.addActions(
                [self._grades.menuAction() if name == "grade" else self.by_name[name] for name in group]
            )
        return menu

    def _fill_toolbar(self, toolbar: QToolBar) -> None:
        # The toolbar hides what does not apply, while the menus grey it out: so it has actions of its own.
        self._tools: dict[Command, QAction] = {}
        for command in _TOOLBAR:
            if command is _RIGHT_SIDE[0]:
                spring = QWidget()
                spring.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
                toolbar.addWidget(spring)
            self._tools[command] = toolbar.addAction("", partial(self._run, command))
        new = toolbar.widgetForAction(self._tools[Command.NEW])
        assert isinstance(new, QToolButton)
        more = QMenu(new)
        more.aboutToShow.connect(partial(self._fill_new_menu, more))
        with_role(new, "split").setMenu(more)
        new.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)

    def _fill_new_menu(self, menu: QMenu) -> None:
        menu.clear()
        if self._grades.menuAction().isEnabled():
            menu.addActions(self._grades.actions())
            menu.addSeparator()
        others = (self.by_name[command] for command in (Command.PRACTICE, Command.DEAL_BY_NUMBER))
        menu.addActions([action for action in others if action.isEnabled()])

    def _show_settings(self) -> None:
        settings = self._preferences.now
        for name, action in self.by_name.items():
            if isinstance(name, str):
                action.setChecked(getattr(settings, name))
        self._grades.actions()[list(grade_choices()).index(settings.grade)].setChecked(True)
