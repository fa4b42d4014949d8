"""Checks that an installed or bundled Cardgames solves a deal and deals both games, without a display.

python3 packaging/smoke.py PROGRAM
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

GAMES = ("eight-off", "eights-wild")
PATIENCE_SECONDS = 60

_HOMES = ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
_OFFSCREEN_NOISE = "This plugin does not support"


class SmokeError(Exception):
    """What the program failed to do."""


def check(program: Path) -> None:
    with TemporaryDirectory() as home:
        _finish(_start(program, Path(home), "solve", "--deal", "1"), "solve a deal")
    for game in GAMES:
        with TemporaryDirectory() as home:
            _open_game(program, Path(home), game)


def _open_game(program: Path, home: Path, game: str) -> None:
    window = _start(program, home, "--game", game, "--deal", "1")
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        # Eight Off is dealt only once the search process has answered.
        while not any(
            f'"game": "{game}"'.encode() in store.read_bytes() for store in home.rglob("cardgames.sqlite")
        ):
            if window.poll() is not None or time.monotonic() > deadline:
                raise SmokeError(f"{program} did not open {game}.")
            time.sleep(0.05)
        # A second launch ends only when the first, with its game drawn, takes its request.
        _finish(_start(program, home), f"open {game}")
    finally:
        window.kill()
        said = [line for line in window.communicate()[0].splitlines() if _OFFSCREEN_NOISE not in line]
        said += [log.read_text(encoding="utf-8") for log in home.rglob("errors.log")]
        if said:
            raise SmokeError("\n".join([f"{program} complained while opening {game}:", *said]))


def _start(program: Path, home: Path, *arguments: str) -> subprocess.Popen[str]:
    """In an empty directory and with an empty home: far from the checkout, and from the player's data."""
    settings = dict.fromkeys(_HOMES, str(home)) | {"QT_QPA_PLATFORM": "offscreen", "PYTHONPATH": ""}
    if sys.platform == "linux":
        settings |= {"LC_ALL": "C.UTF-8", "TMPDIR": str(home), "QT_QPA_PLATFORMTHEME": ""}
    else:
        # There the offscreen platform complains that it has no fonts.
        settings |= {"QT_LOGGING_RULES": "qt.qpa.*=false", "QT_QPA_FONTDIR": str(home)}
    return subprocess.Popen(
        [program.absolute(), *arguments],
        cwd=home,
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )


def _finish(process: subprocess.Popen[str], task: str) -> None:
    try:
        output = process.communicate(timeout=PATIENCE_SECONDS)[0]
    except subprocess.TimeoutExpired:
        process.kill()
        output = process.communicate()[0]
    if process.returncode:
        raise SmokeError(f"Cardgames could not {task} (status {process.returncode}).\n{output}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        check(Path(sys.argv[1]))
    except (SmokeError, OSError) as error:
        sys.exit(str(error))
    print("It solves a deal and opens both games.")
