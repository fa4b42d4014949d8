"""Loads Qt's libraries and the font settings on a second processor, while the first imports Python modules.

It only saves time. What fails here fails again in `preflight`, which explains it.
"""

import ctypes
import os
import sys
import threading
from contextlib import suppress
from importlib.util import find_spec

QT_LIBRARIES = [f"lib/libQt6{module}.so.6" for module in ("Widgets", "Svg", "Network")]  # with Core and Gui


def qt_directory() -> str | None:
    """Where a wheel or a bundle has Qt. A string, since pathlib is among the imports to get ahead of."""
    spec = find_spec("PySide6")
    return f"{spec.submodule_search_locations[0]}/Qt" if spec and spec.submodule_search_locations else None


def preload() -> threading.Thread:
    thread = threading.Thread(target=_load, args=[qt_directory()], name="preload")
    thread.start()
    return thread


def _load(qt: str | None) -> None:
    if sys.platform != "linux" or qt is None:
        return
    with suppress(OSError, AttributeError):
        dlopen = ctypes.CDLL(None).dlopen  # unlike CDLL itself, a call lets go of the interpreter
        for library in (*QT_LIBRARIES, "plugins/platforms/libqxcb.so"):
            dlopen(os.fsencode(f"{qt}/{library}"), os.RTLD_NOW)
        ctypes.CDLL("libfontconfig.so.1").FcInit()
