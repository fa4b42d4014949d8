"""Launches a program on a virtual desktop, and watches the X server's pixels for its first picture."""

import os
import subprocess
import time
from pathlib import Path
from statistics import median

from tests.desktop import ROOT, running, wait_for

SIZE = (1280, 848)  # a 1280 x 800 window and its frame


def resident_bytes(process="self"):
    return int(Path(f"/proc/{process}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def launch(desktop, command, data_home):
    """Seconds until the window is visible, and the resident bytes of it and its children once it has settled."""

    def is_visible():
        """The desktop is black, and so is a window that has not been painted."""
        spots = [desktop.colour(x, y) for x in range(500, 800, 60) for y in range(300, 600, 60)]
        return sum(max(spot) > 24 for spot in spots) > len(spots) / 2

    environment = desktop.environment | {"XDG_DATA_HOME": str(data_home)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # as installed, the modules are compiled
    wait_for(lambda: not is_visible())
    began = time.monotonic()
    with running(command, env=environment, cwd=ROOT, stderr=subprocess.DEVNULL) as process:
        wait_for(is_visible)
        seconds = time.monotonic() - began
        time.sleep(1.5)
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        return seconds, sum(map(resident_bytes, [process.pid, *children]))


def compare(desktop, launches, rounds=15):
    """Launches each named (command, data home) pair in turn, and prints it beside the first.

    A ratio is the median of each round's own, since a machine's speed drifts. One round warms the caches.
    """
    runs = [{name: launch(desktop, *pair) for name, pair in launches.items()} for _ in range(rounds + 1)][1:]
    first = next(iter(launches))
    for name in launches:
        seconds, resident = (median(run[name][at] for run in runs) for at in range(2))
        ratios = [f"({median(run[name][at] / run[first][at] for run in runs):.2f}x)" for at in range(2)]
        print(f"  {name}: {seconds * 1000:.0f} ms {ratios[0]}, {resident / 1e6:.0f} MB {ratios[1]}")


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
