"""The main window: its three pages, and who has the table."""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QToolBar, QWidget

from cardgames.games import EIGHT_OFF, EIGHTS_WILD, GAMES
from cardgames.i18n import use_language
from cardgames.scene.motion import PACES
from cardgames.shell import placement
from cardgames.shell.commands import Command, Commands, Occupant
from cardgames.shell.hosts.host import Host
from cardgames.shell.names import game_name
from cardgames.shell.play_page import PlayPage
from cardgames.shell.services import Services
from cardgames.shell.theme import apply_theme, look_of, rem
from cardgames.shell.widgets import discard

if TYPE_CHECKING:
    from cardgames.shell.actions import Actions
    from cardgames.shell.hosts.eight_off import EightOffHost
    from cardgames.shell.hosts.eights_wild import WildHost
    from cardgames.shell.hosts.replay import Replay

HostT = TypeVar("HostT", bound=Host[Any])

_LEAST_SIZE, _FIRST_SIZE = QSize(800, 440), QSize(1280, 800)

# What the first picture of the table does not need is imported when first wanted, which keeps the start quick.


class MainWindow(QMainWindow):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services, self._preferences = services, services.preferences
        use_language(self._preferences.now.language)
        self.setStyleSheet(apply_theme(self._preferences.now))
        self.occupant: Occupant | None = None
        self.hosts: dict[str, Host[Any]] = {}
        self.play_page = PlayPage(services.table_clock)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.play_page)
        self.setCentralWidget(self._pages)
        self._side_page: QWidget | None = None  # the start page or the statistics
        self._rebuild_page: Callable[[], None] | None = None
        self._menus: Actions | None = None
        self.toolbar = self._empty_bars()
        self.play_page.commandsChanged.connect(self._refresh_menus)
        # With each move, so that it outlives a kill.
        self.play_page.commandsChanged.connect(self._save_geometry)
        self._preferences.changed.connect(self._setting_changed)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._system_look_changed)
        self._place()
        self._apply_table_settings()
        self.installEventFilter(self)

    @property
    def menus(self) -> "Actions":
        return self.fill_bars()

    @property
    def page(self) -> QWidget:
        return self._pages.currentWidget() or self.play_page

    @cached_property
    def eight_off(self) -> "EightOffHost":
        from cardgames.shell.hosts.eight_off import EightOffHost

        return self._hosting(EightOffHost(self.play_page, self.services))

    @cached_property
    def eights_wild(self) -> "WildHost":
        from cardgames.shell.hosts.eights_wild import WildHost

        return self._hosting(WildHost(self.play_page, self.services))

    def host(self, game: str) -> Host[Any]:
        return self.eight_off if game == EIGHT_OFF else self.eights_wild

    def open(self, game: str | None, deal: int | None) -> None:
        """What the command line asks for; with neither, where the player left off."""
        last = self._preferences.now.last_game
        if deal is not None:
            host = self.host(game or last or EIGHT_OFF)
            self.play(host.game, lambda: host.resume_or(partial(host.play_deal, deal), deal=deal))
        elif game or (last and self.host(last).in_progress):
            self.play(game or last)
        else:
            self.show_start()

    def play(self, game: str, start: Callable[[], object] | None = None) -> None:
        """Go to a game's table, and there `start` something; by default resume, or else deal."""
        host = self.host(game)
        self._give_table(host)
        if start:
            start()
        elif not host.in_progress:
            host.new_game()

    def play_daily(self, game: str, day: date) -> None:
        self.play(game, lambda: self.host(game).play_daily(day))

    def show_start(self) -> None:
        from cardgames.shell.start_page import start_page

        self._leave_table()
        self._preferences.set("last_game", "")
        self._set_side_page(start_page(self), self.show_start)

    def show_statistics(self, tab: int | None = None) -> None:
        from cardgames.shell.statistics.page import StatisticsPage

        if tab is None:
            tab = GAMES.index(self.occupant.game) if self.occupant else 0
        self._leave_table()
        page = StatisticsPage(self, tab)
        self._set_side_page(page, lambda: self.show_statistics(page.currentIndex()))

    def fill_bars(self) -> "Actions":
        if not self._menus:
            from cardgames.shell.actions import Actions
            from cardgames.shell.icons import app_icon

            self.removeEventFilter(self)
            self._menus = Actions(self, self.toolbar, self._preferences, self.commands)
            self._menus.gradeChosen.connect(self._new_at_grade)
            self._refresh_menus()
            QGuiApplication.setWindowIcon(app_icon())
        return self._menus

    def save_everything(self) -> None:
        self._preferences.save_all()
        for host in self.hosts.values():
            host.save()

    def reload(self) -> None:
        """The store's contents have been replaced."""
        for host in self.hosts.values():
            host.forget()
        self._preferences.reload()
        if self._rebuild_page and not self.occupant:
            self._rebuild_page()
        else:
            self.show_start()

    def redraw(self) -> None:
        if isinstance(self.occupant, Host):
            self.occupant.redraw()

    def commands(self) -> Commands:
        from cardgames.shell import launcher

        commands: Commands = {
            Command.START_PAGE: self.show_start,
            Command.EIGHT_OFF: partial(self.play, EIGHT_OFF),
            Command.EIGHTS_WILD: partial(self.play, EIGHTS_WILD),
            Command.DAILY: self._ask_daily,
            Command.STATISTICS: self.show_statistics,
            Command.SETTINGS: self._show_settings,
            Command.FULL_SCREEN: self._toggle_full_screen,
            Command.QUIT: self.close,
            Command.HOW_TO_PLAY: lambda: self._show_help(self.occupant.game if self.occupant else EIGHT_OFF),
            Command.KEYS: partial(self._show_help, "keys"),
            Command.ABOUT: self._show_about,
        }
        if launcher.can_add():
            commands[Command.ADD_TO_MENU] = self._add_to_menu
        return commands | (self.occupant.commands() if self.occupant else {})

    def _ask_daily(self) -> None:
        from cardgames.shell.dialogs.daily import ask_daily

        ask_daily(self, self.services, self.occupant.game if self.occupant else EIGHT_OFF, self.play_daily)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ApplicationFontChange:
            QTimer.singleShot(0, self, self._system_look_changed)
        return super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        if self.isVisible() and self.occupant:
            if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
                self.occupant.lose_attention(hidden=True)
            elif event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
                self.occupant.lose_attention(hidden=False)
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self._toggle_full_screen()
        else:
            self.menus.press(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Only while the bars are empty."""
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, self, self.fill_bars)
        elif event.type() == QEvent.Type.ShortcutOverride:  # a key, which may be one of the menus'
            self.fill_bars()
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._menus:
            self._menus.fit_toolbar()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._leave_table()
        for host in self.hosts.values():
            host.close()
        self._save_geometry()

    def _empty_bars(self) -> QToolBar:
        """The table is painted first. The bars have their full height meanwhile, so that it never shifts."""
        self.menuBar().addAction(" ")
        toolbar = QToolBar(self, movable=False)
        toolbar.setMinimumHeight(max(46, rem(1.4) + 26))
        toolbar.toggleViewAction().setVisible(False)
        self.addToolBar(toolbar)
        return toolbar

    def _place(self) -> None:
        restored = self.restoreGeometry(QByteArray.fromBase64(self._preferences.now.geometry.encode()))
        room = placement.room_for(self)
        self.setMinimumSize((_LEAST_SIZE * max(1, rem(1) / 14)).boundedTo(room.size()))
        if restored:
            placement.bring_onto_screen(self)
        else:
            placement.centre(self, _FIRST_SIZE, over=room)

    def _save_geometry(self) -> None:
        self._preferences.set("geometry", bytes(self.saveGeometry().toBase64().data()).decode())

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _hosting(self, host: HostT) -> HostT:
        self.hosts[host.game] = host
        host.replayRequested.connect(self._show_replay)
        host.tableWanted.connect(partial(self._give_table, host))
        return host

    def _show_replay(self, replay: "Replay[Any]") -> None:
        replay.closed.connect(
            partial(self._give_table, self.occupant) if self.occupant else self._show_side_page
        )
        self._give_table(replay)

    def _give_table(self, occupant: Occupant) -> None:
        if occupant is self.occupant:
            return
        self._leave_table()
        self.occupant = occupant
        self._turn_to(self.play_page)
        if isinstance(occupant, Host):  # a replay goes back to the page that it came from
            discard(self._side_page)
            self._side_page = self._rebuild_page = None
            self._preferences.set("last_game", occupant.game)
        occupant.enter()

    def _leave_table(self) -> None:
        occupant, self.occupant = self.occupant, None
        if occupant:
            occupant.leave()
            self.play_page.clear()

    def _set_side_page(self, page: QWidget, rebuild: Callable[[], None]) -> None:
        old, self._side_page, self._rebuild_page = self._side_page, page, rebuild
        self._pages.addWidget(page)
        self._show_side_page()
        discard(old)

    def _show_side_page(self) -> None:
        self._leave_table()
        self._turn_to(self._side_page or self.play_page)

    def _turn_to(self, page: QWidget) -> None:
        self.toolbar.setVisible(page.objectName() != "start")
        self._pages.setCurrentWidget(page)
        # Now, so that cards are dealt at their real size.
        for laid_out in (self.layout(), self._pages.layout()):
            if laid_out:
                laid_out.activate()
        page.setFocus()
        self.setWindowTitle(f"{game_name(self.occupant.game)} – Cardgames" if self.occupant else "Cardgames")
        self._refresh_menus()

    def _refresh_menus(self) -> None:
        if self._menus:
            self._menus.refresh(has_grades=self.occupant is self.hosts.get(EIGHT_OFF, False))

    def _new_at_grade(self, grade: int) -> None:
        self._preferences.set("grade", grade)
        self.play(EIGHT_OFF, self.eight_off.new_game)

    def _system_look_changed(self) -> None:
        self._setting_changed("scheme")

    def _setting_changed(self, name: str) -> None:
        if name == "language":
            use_language(self._preferences.now.language)
        elif name == "scheme":
            self.setStyleSheet(apply_theme(self._preferences.now))
        self._apply_table_settings()
        if name in ("language", "scheme"):
            self.menus.relabel()
            self.redraw()
        if (
            self._rebuild_page
            and not self.occupant
            and name in ("language", "scheme", "table", "four_colours", "large_indices")
        ):
            self._rebuild_page()

    def _apply_table_settings(self) -> None:
        settings, view = self._preferences.now, self.play_page.view
        self.services.speaker.volume = 0 if settings.muted else settings.volume / 100
        view.table.motion.pace = PACES[settings.animation]
        view.table.set_look(look_of(settings))
        if view.table.state is not None:
            view.highlights.refresh()

    def _show_settings(self) -> None:
        from cardgames.shell.dialogs.settings import SettingsDialog

        SettingsDialog(self, self.services)

    def _show_help(self, topic: str) -> None:
        from cardgames.shell.dialogs.help import show_help

        show_help(self, topic, self.menus.by_name)

    def _show_about(self) -> None:
        from cardgames.shell.dialogs.about import show_about

        show_about(self)

    def _add_to_menu(self) -> None:
        from cardgames.shell.dialogs.about import add_to_menu

        add_to_menu(self)
