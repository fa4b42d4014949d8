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
# In a 1280 x 800 window this is the bare view, a card of Eight Off, and the panel of a paused 8s Wild.
WATCHED = (530, 380)


@contextmanager
def virtual_screen():
    """Starts Xvfb, and yields a function that says whether the watched pixel is white."""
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
                screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            header = struct.unpack_from(">20I", screen)  # of an XWD file: its size, the line's, the colours
            at = header[0] + 12 * header[19] + WATCHED[1] * header[12] + WATCHED[0] * 4
            try:
                yield lambda: min(screen[at : at + 3]) > 244
            finally:
                server.terminate()


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


def resident_bytes(process="self"):
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def launch(painted, arguments, data_home):
    """Seconds to the first picture, and resident bytes a second later."""
    environment = os.environ | {"XDG_DATA_HOME": str(data_home)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # as installed, the modules are compiled
    wait_until(lambda: not painted())
    began = time.monotonic()
    with subprocess.Popen([sys.executable, *arguments], env=environment, cwd=ROOT) as process:
        try:
            wait_until(painted)
            seconds = time.monotonic() - began
            time.sleep(1)
            return seconds, resident_bytes(process.pid)
        finally:
            process.terminate()


def compare(painted, launches, rounds=25):
    """Launches each named (arguments, data home) pair in turn, and prints it beside the first.

    A ratio is the median of each round's own, since a machine's speed drifts. One round warms the caches.
    """
    runs = [{name: launch(painted, *pair) for name, pair in launches.items()} for _ in range(rounds + 1)][1:]
    first = next(iter(launches))
    for name in launches:
        seconds, resident = (median(run[name][at] for run in runs) for at in (0, 1))
        slower, larger = (median(run[name][at] / run[first][at] for run in runs) for at in (0, 1))
        print(f"  {name}: {seconds * 1000:.0f} ms ({slower:.2f}x), {resident / 1e6:.0f} MB ({larger:.2f}x)")


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
