"""A simulated player finishes both games through AT-SPI alone: no mouse, no keys, no look at the store.

    dbus-run-session -- /usr/bin/python3 -m tests.screen_reader [--display N] COMMAND ...

It runs on the system's Python, and needs Xvfb, openbox, at-spi2-core, python3-gi and gir1.2-atspi-2.0.
"""

import argparse
import os
import subprocess
import tempfile
import time
from contextlib import ExitStack

import gi

from cardgames.core.cards import DECK
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver.winnable import solve
from cardgames.games.eight_off.state import CELLS, COLUMNS, HOMES, State
from cardgames.games.eights_wild.rules import fits

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib  # noqa: E402

_RANKS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_SUITS = ("clubs", "diamonds", "hearts", "spades")
CARDS = {f"{_RANKS.get(card.rank, card.rank)} of {_SUITS[card.suit]}": card for card in DECK}
_EVENTS = ("object:", "focus:", "window:")


def wait_for(condition, seconds=30):
    """Takes the app's events meanwhile. Returns what was found."""
    deadline = time.monotonic() + seconds
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := condition():
                return found
        except GLib.Error:
            pass  # a widget went while it was being read
        assert time.monotonic() < deadline, f"gave up waiting for {condition.__qualname__}"
        time.sleep(0.01)


def children(node):
    return list(filter(None, map(node.get_child_at_index, range(node.get_child_count()))))


def has(node, state):
    return node.get_state_set().contains(state)


def showing(node):
    """All under it that is on the screen, but for the menus and the table's piles."""
    for child in children(node):
        if has(child, Atspi.StateType.SHOWING) and child.get_role() != Atspi.Role.MENU_BAR:
            yield child
            if child.get_name() != "Card table":
                yield from showing(child)


def activate(node):
    """Its first action, which a screen reader takes for a click."""
    assert node.get_n_actions() and node.do_action(0)


def top_of(pile):
    """By its name, which a screen reader keeps until it is told of a change."""
    return CARDS.get(pile.get_name().partition(": ")[2])


class Reader:
    def __init__(self):
        self.focused = None
        self._listener = Atspi.EventListener.new(self._hear)
        for kind in _EVENTS:
            self._listener.register(kind)
        self.app = wait_for(lambda: children(Atspi.get_desktop(0)))[0]

    def _hear(self, event):
        if event.type == "object:state-changed:focused" and event.detail1:
            self.focused = event.source

    def named(self, *starts):
        return [node for node in showing(self.app) if node.get_name().startswith(starts)]

    def buttons(self, *names):
        found = self.named(*names)
        return [
            node for node in found if node.get_name() in names and node.get_role() == Atspi.Role.PUSH_BUTTON
        ]

    def press(self, name, which=0):
        activate(wait_for(lambda: self.buttons(name))[which])

    def piles(self, last):
        """Once the pile whose name starts so can be played to."""

        def ready():
            piles = [pile for table in self.named("Card table") for pile in children(table)]
            return any(pile.get_name().startswith(last) and pile.get_n_actions() for pile in piles) and piles

        return wait_for(ready)

    def move(self, name, source, target):
        card = next(card for card in children(source) if card.get_name() == name)
        assert card.grab_focus()
        wait_for(lambda: self.focused == card and has(card, Atspi.StateType.FOCUSED))
        activate(card)
        wait_for(lambda: has(card, Atspi.StateType.SELECTED))
        activate(target)
        wait_for(lambda: not has(card, Atspi.StateType.SELECTED) and not has(card, Atspi.StateType.SHOWING))

    def finish_eight_off(self):
        self.press("Play")
        piles = dict(zip(COLUMNS + CELLS + HOMES, self.piles("the spades foundation"), strict=True))
        columns = tuple(tuple(CARDS[card.get_name()] for card in children(piles[each])) for each in COLUMNS)
        homes = tuple(card.rank if (card := top_of(piles[home])) else 0 for home in HOMES)
        state = State(columns, tuple(top_of(piles[cell]) for cell in CELLS), homes)
        names, count = {card: name for name, card in CARDS.items()}, 0
        for move in solve(state).moves:
            if move.card in RULES.movable(state):
                self.move(names[move.card], piles[state.pile_of(move.card)], piles[move.to])
                state, count = RULES.apply(state, move), count + 1
                state = RULES.apply_all(state, RULES.auto_moves(state))
        print(f"Eight Off, {count} moves:", wait_for(lambda: self.named("Won in"))[0].get_name())

    def finish_eights_wild(self):
        self.press("Games")
        self.press("Play", which=-1)
        self.press("Start the clock")
        count = 0
        while True:
            count += self._play_round()
            (onward,) = wait_for(lambda: self.buttons("Start round 2", "Start the bonus round", "Play again"))
            if onward.get_name() == "Play again":
                break
            activate(onward)
        print(f"8s Wild, {count} moves:", self.named("Card table")[0].get_description())

    def _play_round(self):
        piles, count = self.piles("drop"), 0
        drops, hand = (
            [each for each in piles if each.get_name().startswith(kind)] for kind in ("drop", "hand")
        )
        wait_for(lambda: all(map(top_of, hand)) and not any(map(top_of, drops)))
        while drops[0].get_n_actions():
            plays = [
                (slot, drop)
                for slot in hand
                for drop in drops
                if top_of(slot) and fits(top_of(slot), top_of(drop))
            ]
            slot, drop = min(plays, key=lambda play: top_of(play[0]).rank == 8)
            self.move(slot.get_name().partition(": ")[2], slot, drop)
            count += 1
        return count


def start(stack, *command, **options):
    process = stack.enter_context(subprocess.Popen(command, **options))
    stack.callback(process.terminate)
    return process


def play():
    reader = Reader()
    reader.finish_eight_off()
    reader.finish_eights_wild()


def in_main_loop(act):
    """There libatspi keeps what it has read, as it does for a screen reader."""
    failures = []

    def run():
        try:
            act()
        except BaseException as failure:
            failures.append(failure)
        Atspi.event_quit()

    GLib.idle_add(run)
    Atspi.event_main()
    if failures:
        raise failures[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--display", type=int, help="for Xvfb; otherwise a free one")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        display = [] if options.display is None else [f":{options.display}"]
        server = start(stack, "Xvfb", *display, "-displayfd", "1", "-screen", "0", "1440x960x24", **quiet)
        os.environ |= dict.fromkeys(
            ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"), home
        )
        os.environ |= {
            "DISPLAY": f":{int(server.stdout.readline())}",
            "QT_QPA_PLATFORM": "xcb",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "LANGUAGE": "en",
        }
        start(stack, "openbox", **quiet)
        start(stack, "/usr/libexec/at-spi-bus-launcher", "--launch-immediately", **quiet)
        bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        dbus = Gio.DBusProxy.new_sync(bus, 0, None, "org.freedesktop.DBus", "/", "org.freedesktop.DBus")
        wait_for(lambda: dbus.NameHasOwner("(s)", "org.a11y.Bus"))
        Atspi.init()
        start(stack, *options.command)
        in_main_loop(play)


if __name__ == "__main__":
    main()
