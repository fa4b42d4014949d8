"""Finds, before Qt starts, what would make it abort on Linux: a missing system library, or no display.

This runs before every launch, so when all is well it only loads libraries that Qt is about to load anyway.
packaging/run.py uses it before anything is installed: it needs only the standard library.
"""

import ctypes
import os
import socket
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

X11, WAYLAND = "xcb", "wayland"
QT_LIBRARIES = [f"lib/libQt6{module}.so.6" for module in ("Widgets", "Svg", "Network")]  # with Core and Gui

# Each library that Qt takes from the system, and its Debian package.
COMMON_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
PLATFORM_LIBRARIES = {
    X11: {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb.so.1": "libxcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render.so.0": "libxcb-render0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-shm.so.0": "libxcb-shm0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    },
    WAYLAND: {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
}


def problem() -> str | None:
    """Why Qt cannot start, in a line or two, or None if nothing is known to be wrong."""
    if sys.platform != "linux":
        return None
    candidates = platforms()
    if not candidates:
        return "Cardgames needs a graphical desktop, but neither DISPLAY nor WAYLAND_DISPLAY is set."
    problems = []
    for platform in candidates:
        found = _library_problem(platform) or _display_problem(platform)
        if found is None:
            return None
        problems.append(found)
    return problems[0]


def platforms() -> list[str]:
    """The platform plugins that Qt could use here, in the order that it tries them."""
    if asked := os.environ.get("QT_QPA_PLATFORM"):
        names = [entry.partition(":")[0].lower() for entry in asked.split(";") if entry]
        return [WAYLAND if name.startswith(WAYLAND) else name for name in names]
    found = []
    if "WAYLAND_DISPLAY" in os.environ or os.environ.get("XDG_SESSION_TYPE") == WAYLAND:
        found.append(WAYLAND)
    if os.environ.get("DISPLAY"):
        found.append(X11)
    return found


def missing_libraries(platforms: Iterable[str]) -> dict[str, str]:
    """The libraries that these platforms need and the system lacks, each with its Debian package."""
    needed = dict(COMMON_LIBRARIES)
    for platform in platforms:
        needed |= PLATFORM_LIBRARIES.get(platform, {})
    return {library: package for library, package in needed.items() if _is_missing(library)}


def describe(missing: dict[str, str]) -> str:
    return (
        f"Cardgames needs system libraries that are missing: {', '.join(missing)}.\n"
        f"On Debian and Ubuntu: sudo apt install {' '.join(missing.values())}"
    )


def _library_problem(platform: str) -> str | None:
    """Try to load Qt's own files. The tables above only explain a failure, as a bundle brings some libraries."""
    qt = _qt_directory()
    if qt is None:
        return None
    plugin = qt / "plugins" / "platforms" / f"libq{platform}.so"
    files = [qt / library for library in QT_LIBRARIES]
    if plugin.exists():
        files.append(plugin)
    elif not os.environ.keys() & {"QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH"}:
        return f"Cardgames has no Qt platform plugin named “{platform}”. Check QT_QPA_PLATFORM."
    for file in filter(Path.exists, files):
        if error := _load_error(str(file)):
            missing = missing_libraries([platform])
            return describe(missing) if missing else f"Cardgames cannot load Qt: {error}"
    return None


def _qt_directory() -> Path | None:
    """Qt inside PySide6, in a wheel or a bundle. A distribution's Qt is elsewhere, and has what it needs."""
    spec = find_spec("PySide6")
    qt = Path(spec.submodule_search_locations[0], "Qt") if spec and spec.submodule_search_locations else None
    return qt if qt and (qt / "plugins").is_dir() else None


def _is_missing(library: str) -> bool:
    """A library also fails to load for want of another, but then the error begins with the other's name."""
    error = _load_error(library)
    return error is not None and Path(error.partition(":")[0]).name == library


def _load_error(library: str) -> str | None:
    try:
        ctypes.CDLL(library)
    except OSError as error:
        return str(error.__cause__ or error)  # PyInstaller wraps the loader's error in a vaguer one
    return None


def _display_problem(platform: str) -> str | None:
    if platform == X11:
        display = os.environ.get("DISPLAY")
        if not display:
            return "Cardgames needs an X display, but DISPLAY is not set."
        if not _x11_answers(display):
            return f"Cardgames cannot connect to the X display “{display}”. Check DISPLAY and XAUTHORITY."
    # WAYLAND_SOCKET is a connection already made, which only Qt may use.
    if platform == WAYLAND and "WAYLAND_SOCKET" not in os.environ:
        display = os.environ.get("WAYLAND_DISPLAY", "wayland-0")
        if not _socket_answers(Path(os.environ.get("XDG_RUNTIME_DIR", ""), display)):
            return f"Cardgames cannot connect to the Wayland display “{display}”. Check WAYLAND_DISPLAY."
    return None


def _x11_answers(display: str) -> bool:
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return True  # a Qt that keeps its own libxcb elsewhere must find out for itself
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server resets when its last client leaves, and would refuse Qt meanwhile.
    connection = ctypes.c_void_p(xcb.xcb_connect(os.fsencode(display), None))
    return not xcb.xcb_connection_has_error(connection)


def _socket_answers(path: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        try:
            probe.connect(str(path))
        except OSError:
            return False
    return True
