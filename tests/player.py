"""Drives the real window as a player would, with mouse and key events and a clock of the test's own."""

import random
from datetime import date, datetime, time
from itertools import count

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from cardgames.core.cards import parse_card
from cardgames.games import EIGHT_OFF, EIGHTS_WILD
from cardgames.games.eight_off.solver import Verdict, decide, solve
from cardgames.play.worker import Worker
from cardgames.scene.table import TableScene
from cardgames.shell.application import Cardgames
from cardgames.shell.hosts.par_finder import ParFinder
from cardgames.storage import statistics

LEFT, RIGHT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.NoButton


class FakeClock:
    def __init__(self):
        self.now = 0

    def __call__(self):
        return self.now


class RecordingSpeaker:
    volume = 0

    def __init__(self):
        self.played = []

    def play(self, sound, step=0):
        self.played.append((sound, step))

    def close(self):
        pass


def texts(widget):
    return [label.text() for label in widget.findChildren(QLabel)]


def snapshot(scene):
    """All that can be seen of the cards."""
    return {
        card: (sprite.x(), sprite.y(), sprite.zValue(), sprite.place, sprite.pixmap().size())
        for card, sprite in scene.sprites.items()
    }


class Player:
    def __init__(self, directory):
        self.directory = directory
        self.clock, self.today, self._deals = FakeClock(), date(2027, 1, 4), count(1)
        self.app = None

    # The app.

    def launch(self, game=None, deal=None, size=(1000, 700)):
        self.speaker = RecordingSpeaker()
        self.app = Cardgames(
            self.directory,
            clock=self.clock,
            table_clock=self.clock,
            speaker=self.speaker,
            now=lambda: datetime.combine(self.today, time(23, 59)).astimezone(),
            pick_deal=lambda: next(self._deals),
        )
        self.window, self.store, self.preferences = (
            self.app.window,
            self.app.store,
            self.app.services.preferences,
        )
        self.page = self.window.play_page
        self.view, self.scene = self.page.view, self.page.view.table
        if size:
            self.window.resize(*size)
        self.app.show(game, deal)
        self.wait_for_answers()
        return self

    def quit(self):
        if self.app:
            while dialog := self.dialog:
                dialog.reject()
            self.app.close()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.app = None

    def relaunch(self, *request):
        self.quit()
        return self.launch(*request)

    def eight_off(self, deal=1, **settings):
        self.launch()
        self.choose(**settings)
        self.window.open(EIGHT_OFF, deal)
        self.settle()
        return self

    def eights_wild(self, deal=1):
        self.launch(EIGHTS_WILD, deal).settle()
        self.press_button("Start the clock")
        return self

    def choose(self, **settings):
        for name, value in settings.items():
            self.preferences.set(name, value)

    @property
    def host(self):
        return self.window.occupant

    @property
    def session(self):
        return self.host.session

    @property
    def state(self):
        return self.session.state

    @property
    def in_progress(self):
        return self.host.in_progress

    @property
    def results(self):
        return statistics.results(self.store.query)

    # Time.

    def wait_for_answers(self, par=False):
        """Until no search is running. Par takes seconds, so it is waited for only on request."""
        slow = [] if par else [finder.worker for finder in self.window.findChildren(ParFinder)]
        QApplication.processEvents()
        while busy := [each for each in self.window.findChildren(Worker) if each.busy and each not in slow]:
            busy[0]._thread.join()
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self, milliseconds):
        self.clock.now += milliseconds
        self.scene.motion.frame()
        if session := getattr(self.host, "session", None):
            session.tick()

    def settle(self):
        """Let every search and animation finish."""
        self.wait_for_answers()
        while self.scene.motion.moving:
            self.wait(200)
        if self.page.panel and self.page.panel.isHidden():
            self.page.reveal_panel()

    # The mouse.

    def point(self, target):
        """A spot on a card (its index, which is always in view) or in the middle of a pile."""
        if isinstance(target, QPointF):
            return target
        target = parse_card(target) if isinstance(target, str) else target
        if target in self.scene.sprites:
            box = self.scene.layout.box_of(target)
            return QPointF(box.x + box.width / 2, box.y + box.width * 0.1)
        top = self.scene.top_card(target)
        return self.point(top) if top else QPointF(*self.scene.layout.slots[target].centre)

    def mouse(self, kind, at, button=NO_BUTTON, held=NO_BUTTON):
        at = self.point(at)
        event = QMouseEvent(kind, at, self.view.mapToGlobal(at), button, held, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self.view.viewport(), event)

    def press(self, at, button=LEFT, double=False):
        self.mouse(
            QEvent.Type.MouseButtonDblClick if double else QEvent.Type.MouseButtonPress, at, button, button
        )

    def move(self, to, held=LEFT):
        self.mouse(QEvent.Type.MouseMove, to, held=held)

    def release(self, at, button=LEFT):
        self.mouse(QEvent.Type.MouseButtonRelease, at, button)

    def click(self, target, times=1, button=LEFT):
        at = self.point(target)
        for number in range(times):
            self.press(at, button, double=number % 2 == 1)
            self.release(at, button)
            self.clock.now += 60

    def drag(self, card, to):
        start, end = self.point(card), self.point(to)
        self.press(start)
        self.move(start + QPointF(20, 20))
        self.move(end)
        self.release(end)

    def play(self, move):
        self.drag(move.card, move.to)

    def win(self, leave=0):
        """Drag out the solver's line, all but its last `leave` moves away from the foundations."""
        line = solve(self.state).moves
        aside = [at for at, move in enumerate(line) if move.to.kind != "home"]
        for move in line[: aside[-leave]] if leave else line:
            if move.card in self.session.rules.movable(self.state):
                self.wait(1500)
                self.play(move)

    def throw_the_win_away(self):
        """Plays at random until some move loses, and makes that one. Returns the state before it."""
        rules, chance = self.session.rules, random.Random(0)
        while True:
            before = self.state
            for move in rules.legal_moves(before):
                if decide(rules.apply(before, move)) is Verdict.LOST:
                    self.play(move)
                    self.wait_for_answers()
                    return before
            moves = rules.legal_moves(before)
            self.play(chance.choice([move for move in moves if move.card not in before.cells] or moves))

    # Keys, menus and buttons.

    def keys(self, *keys):
        for key in keys:
            QTest.keyClick(self.view, key)

    def command(self, command):
        action = self.window.menus.by_name[command]
        assert action.isEnabled(), f"{command} is not available"
        action.trigger()
        self.wait_for_answers()

    def can(self, command):
        return self.window.menus.by_name[command].isEnabled()

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def message(self):
        return texts(self.page.message)[0] if self.page.message else ""

    def press_button(self, text):
        within = self.dialog or self.window
        found = [
            each for each in within.findChildren(QPushButton) if each.isVisible() and each.text() == text
        ]
        assert found, f"no button says {text!r}"
        QTest.mouseClick(found[0], LEFT)
        self.wait_for_answers()
        if not self.dialog and not self.window.isActiveWindow():
            self.window.activateWindow()  # as a window manager would
            QApplication.processEvents()

    def assert_scene_is_as_fresh(self):
        self.settle()
        fresh = TableScene(self.clock)
        fresh.fit(self.view.width(), self.view.height(), self.view.devicePixelRatioF())
        fresh.set_look(self.scene.art.look)
        fresh.motion.pace = 0
        presenter = type(self.scene.presenter)
        is_eight_off = self.host.game == EIGHT_OFF
        presenter = presenter(lambda: self.preferences.now) if is_eight_off else presenter()
        fresh.set_game(presenter, self.state, self.scene.covered)
        if is_eight_off and self.session.rules.is_over(self.state):
            fresh.celebrate()
        try:
            assert snapshot(self.scene) == snapshot(fresh)
        finally:
            fresh.deleteLater()
