"""Launches the real command, or a bare window, and watches the X server's pixels for its first picture."""

import mmap
import os
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parents[2]

CARDGAMES = ["-m", "cardgames"]
BARE = [
    "-c",
    """
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QMainWindow
application, window = QApplication([]), QMainWindow()
window.setCentralWidget(QGraphicsView(QGraphicsScene(window)))
window.resize(1280, 800)
window.show()
application.exec()
""",
]


class Screen:
    """Reads Xvfb's pixels. No single one will do, since fonts and the window's place shift what is under it."""

    def __init__(self, pixels):
        self._pixels = pixels
        header = struct.unpack_from(">20I", pixels)  # of an XWD file: its size, the line's, the colours
        self._start, self._line = header[0] + 12 * header[19], header[12]

    def shows_table(self):
        """In a 1280 x 800 window this patch is the bare view, Eight Off's cards, or a paused 8s Wild's panel."""
        whites = [self._darkest(x, y) > 240 for x in range(460, 560, 20) for y in range(370, 470, 20)]
        return sum(whites) > len(whites) / 2

    def shows_bars(self):
        """These lines cross the words of the menu bar or the toolbar."""
        return any(self._darkest(x, y) < 128 for x in range(20, 70) for y in (36, 46))

    def _darkest(self, x, y):
        at = self._start + y * self._line + x * 4
        return min(self._pixels[at : at + 3])


@contextmanager
def virtual_screen():
    """Starts Xvfb, and yields its Screen."""
    reader, writer = os.pipe()
    with tempfile.TemporaryDirectory(dir="/dev/shm") as pixels:
        command = [
            "Xvfb",
            "-displayfd",
            str(writer),
            "-screen",
            "0",
            "3840x2160x24",
            "-fbdir",
            pixels,
            "-noreset",
        ]
        with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
            os.environ.update(DISPLAY=f":{os.read(reader, 16).decode().strip()}", QT_QPA_PLATFORM="xcb")
            with Path(pixels, "Xvfb_screen0").open("rb") as file:
                screen = Screen(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
            try:
                yield screen
            finally:
                server.terminate()


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


def resident_bytes(process="self"):
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def launch(screen, arguments, data_home):
    """Seconds to the first picture, seconds until the bars are filled too, and resident bytes a second later."""
    environment = os.environ | {"XDG_DATA_HOME": str(data_home)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # as installed, the modules are compiled
    wait_until(lambda: not screen.shows_table())
    began = time.monotonic()
    with subprocess.Popen([sys.executable, *arguments], env=environment, cwd=ROOT) as process:
        try:
            wait_until(screen.shows_table)
            table = bars = time.monotonic() - began
            if arguments is CARDGAMES:
                wait_until(screen.shows_bars)
                bars = time.monotonic() - began
            time.sleep(1)
            return table, bars, resident_bytes(process.pid)
        finally:
            process.terminate()


def compare(screen, launches, rounds=40):
    """Launches each named (arguments, data home) pair in turn, and prints it beside the first.

    A ratio is the median of each round's own, since a machine's speed drifts. One round warms the caches.
    """
    runs = [{name: launch(screen, *pair) for name, pair in launches.items()} for _ in range(rounds + 1)][1:]
    first = next(iter(launches))
    for name in launches:
        table, bars, resident = (median(run[name][at] for run in runs) for at in range(3))
        ratios = [f"({median(run[name][at] / run[first][at] for run in runs):.2f}x)" for at in range(3)]
        print(
            f"  {name}: table {table * 1000:.0f} ms {ratios[0]}, bars {bars * 1000:.0f} ms {ratios[1]}, "
            f"{resident / 1e6:.0f} MB {ratios[2]}"
        )


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
