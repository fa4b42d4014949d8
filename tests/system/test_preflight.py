import ctypes
import os
import re
import shutil
import socket
import subprocess
import sys
import threading
from pathlib import Path

import PySide6
import pytest

from cardgames.system import preflight

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="there is nothing to check elsewhere")
needs_x11_libraries = pytest.mark.skipif(
    sys.platform != "linux" or bool(preflight.missing_libraries(["xcb"])), reason="no X11 libraries"
)

ROOT = Path(__file__).parents[2]
QT = Path(PySide6.__file__).parent / "Qt"


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("DISPLAY", "WAYLAND_", "XDG_SESSION_TYPE", "XDG_RUNTIME_DIR", "QT_")):
            monkeypatch.delenv(name)


@pytest.fixture
def system_qt(monkeypatch):
    """A Qt that is not inside PySide6, so that only the display is checked."""
    monkeypatch.setattr(preflight, "_qt_directory", lambda: None)


@pytest.fixture
def problem_without(tmp_path):
    """Asks a new process, whose loader finds an empty file in place of each of these libraries."""

    def ask(*libraries, platform):
        for library in libraries:
            (tmp_path / library).touch()
        script = "from cardgames.system.preflight import problem; print(problem())"
        env = os.environ | {"LD_LIBRARY_PATH": str(tmp_path), "QT_QPA_PLATFORM": platform}
        return subprocess.check_output([sys.executable, "-c", script], env=env, cwd=ROOT, text=True).strip()

    return ask


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, []),
        ({"DISPLAY": ":0"}, ["xcb"]),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-1"}, ["wayland", "xcb"]),
        ({"XDG_SESSION_TYPE": "wayland"}, ["wayland"]),
        ({"DISPLAY": ":0", "QT_QPA_PLATFORM": "offscreen:configfile=screens.json"}, ["offscreen"]),
        ({"QT_QPA_PLATFORM": "Wayland-EGL;xcb"}, ["wayland", "xcb"]),
    ],
)
def test_the_platforms_are_those_that_qt_would_try(monkeypatch, variables, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert preflight.platforms() == expected


def test_offscreen_needs_no_display_and_the_check_imports_no_qt(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    script = "import sys, cardgames.system.preflight as p; print(p.problem(), 'PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "None False\n"


def test_other_systems_are_left_alone(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert preflight.problem() is None


def test_missing_libraries_are_all_named_with_their_packages(problem_without):
    assert problem_without("libEGL.so.1", "libgssapi_krb5.so.2", platform="offscreen").splitlines() == [
        "Cardgames needs system libraries that are missing: libEGL.so.1, libgssapi_krb5.so.2.",
        "On Debian and Ubuntu: sudo apt install libegl1 libgssapi-krb5-2",
    ]


def test_a_library_is_not_blamed_for_one_that_it_needs(problem_without):
    assert problem_without("libfreetype.so.6", platform="offscreen").endswith("install libfreetype6")


@needs_x11_libraries
def test_an_x11_library_matters_only_on_x11(problem_without):
    assert problem_without("libxcb-icccm.so.4", platform="xcb").endswith("install libxcb-icccm4")
    assert problem_without("libxcb-icccm.so.4", platform="offscreen") == "None"


def test_a_bundles_wrapped_errors_are_understood(monkeypatch):
    real_load = ctypes.CDLL

    def bundled_load(library):
        try:
            return real_load(library)
        except OSError as error:
            raise OSError("Failed to load dynlib/dll") from error

    monkeypatch.setattr(ctypes, "CDLL", bundled_load)
    monkeypatch.setitem(preflight.COMMON_LIBRARIES, "libabsent.so.1", "libabsent1")
    assert preflight.missing_libraries([]) == {"libabsent.so.1": "libabsent1"}


def test_the_table_cannot_stop_a_qt_that_loads(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setitem(preflight.COMMON_LIBRARIES, "libabsent.so.1", "libabsent1")
    assert preflight.missing_libraries([]) == {"libabsent.so.1": "libabsent1"}
    assert preflight.problem() is None


def test_a_damaged_qt_is_reported_in_the_loaders_words(monkeypatch, tmp_path):
    plugin = tmp_path / "plugins" / "platforms" / "libqoffscreen.so"
    plugin.parent.mkdir(parents=True)
    plugin.touch()
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setattr(preflight, "_qt_directory", lambda: tmp_path)
    assert preflight.problem().startswith(f"Cardgames cannot load Qt: {plugin}")


@pytest.mark.skipif(not shutil.which("readelf"), reason="no readelf")
def test_the_table_has_every_library_that_qt_links():
    modules = ("Core", "Gui", "Widgets", "Svg", "Network", "DBus", "XcbQpa", "WaylandClient")
    files = [QT / "lib" / f"libQt6{module}.so.6" for module in modules]
    files += [QT / "plugins" / "platforms" / f"libq{name}.so" for name in ("offscreen", "xcb", "wayland")]
    dump = subprocess.check_output(["readelf", "--dynamic", *files], text=True)
    linked = set(re.findall(r"\(NEEDED\).*\[(.+)\]", dump))
    # Qt's own, those of every Linux, and those that share a package with one in the table.
    taken_for_granted = r"libQt6|libicu|ld-|lib(c|m|z|stdc\+\+|gcc_s|resolv|gthread-2.0|brotlicommon)\."
    listed = set(preflight.COMMON_LIBRARIES).union(*preflight.PLATFORM_LIBRARIES.values())
    assert {name for name in linked if not re.match(taken_for_granted, name)} == listed


def test_an_unknown_platform_is_named_unless_another_will_do(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "hologram")
    assert "“hologram”" in preflight.problem()
    monkeypatch.setenv("QT_QPA_PLATFORM", "hologram;offscreen")
    assert preflight.problem() is None


def test_no_display(monkeypatch, system_qt):
    assert "neither DISPLAY nor WAYLAND_DISPLAY" in preflight.problem()
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    assert "DISPLAY is not set" in preflight.problem()


def test_an_x_server_that_hangs_up(monkeypatch, system_qt):
    with socket.create_server(("127.0.0.1", 0)) as server:

        def hang_up():
            with server.accept()[0] as client:
                client.recv(1024)

        threading.Thread(target=hang_up, daemon=True).start()
        display = f"127.0.0.1:{server.getsockname()[1] - 6000}"
        monkeypatch.setenv("DISPLAY", display)
        assert f"cannot connect to the X display “{display}”" in preflight.problem()


@needs_x11_libraries
@pytest.mark.skipif(not shutil.which("Xvfb"), reason="no Xvfb")
def test_a_live_x_server_will_do_when_wayland_is_gone(monkeypatch, tmp_path):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "64x64x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
            monkeypatch.setenv("WAYLAND_DISPLAY", str(tmp_path / "gone"))
            assert preflight.problem() is None
        finally:
            server.terminate()


def test_a_wayland_socket_must_have_a_listener(monkeypatch, tmp_path, system_qt):
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("WAYLAND_DISPLAY", "w")
    with socket.create_server(str(tmp_path / "w"), family=socket.AF_UNIX):
        assert preflight.problem() is None
    assert "cannot connect to the Wayland display “w”" in preflight.problem()
