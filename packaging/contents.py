"""What goes into the bundle, and the check that every Qt library in it may be shipped under the LGPL."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePath

ROOT = Path(__file__).resolve().parent.parent

# Before adding one, check its licence as docs/packaging.md describes, and name it in NOTICES.txt.
LGPL_QT_MODULES = {"Core", "DBus", "Gui", "Network", "Svg", "WaylandClient", "Widgets", "XcbQpa"}

# Qt Gui has PNG and accessibility built in. JPEG is for the pictures in other decks.
_COMMON_PLUGINS = ["iconengines/qsvgicon", "imageformats/qjpeg", "imageformats/qsvg", "platforms/qoffscreen"]
_PLATFORM_PLUGINS = {
    "linux": [
        "platforms/qxcb",
        "platforms/qwayland",
        "platforminputcontexts/composeplatforminputcontextplugin",
        "platforminputcontexts/ibusplatforminputcontextplugin",
        "platformthemes/qxdgdesktopportal",
        "wayland-decoration-client/adwaita",
        "wayland-decoration-client/bradient",
        "wayland-shell-integration/xdg-shell",
    ],
    "win32": ["platforms/qwindows"],
    "darwin": ["platforms/qcocoa"],
}
_PLUGIN_FILE = {"linux": "lib{}.so", "win32": "{}.dll", "darwin": "lib{}.dylib"}

# Each is imported only as an option that we never use, and would bring a large or a further library.
EXCLUDED_MODULES = ["_decimal", "_hashlib", "bz2", "colorama", "lzma", "numpy", "readline", "ssl"]

# libQt6Core.so.6, Qt6Core.dll, QtCore.framework, and the bindings: QtCore.abi3.so and QtCore.pyd.
_QT_LIBRARY = re.compile(r"(?:lib)?Qt6?([A-Z0-9]\w*)\.(?:abi3\.)?(?:so|dll|pyd|dylib|framework)\b")


class BuildError(Exception):
    """Why the packages cannot be built, in words for the person at the terminal."""


def app_modules() -> list[str]:
    """All of them, so that none depends on PyInstaller seeing its import."""
    files = (file for file in (ROOT / "cardgames").rglob("*.py") if file.stem != "__main__")
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return sorted(name.removesuffix(".__init__") for name in names)


def qt_plugins(platform: str) -> list[PurePath]:
    """Relative to Qt's plugin directory."""
    plugins = map(PurePath, _COMMON_PLUGINS + _PLATFORM_PLUGINS[platform])
    return [plugin.with_name(_PLUGIN_FILE[platform].format(plugin.name)) for plugin in plugins]


def is_unused(file: PurePath) -> bool:
    """Qt's own translations and native styles, software OpenGL, and the sources of our translations."""
    if file.parts[0] == "PySide6":
        return bool({"translations", "styles", "opengl32sw.dll"} & set(file.parts))
    return file.suffix == ".ts"


def check_qt_licences(files: Iterable[PurePath]) -> None:
    found = {match[1] for file in files if (match := _QT_LIBRARY.match(file.name))}
    if not found:
        raise BuildError("No Qt library was recognised in the bundle, so their licences cannot be checked.")
    if unknown := sorted(found - LGPL_QT_MODULES):
        raise BuildError(f"The bundle holds Qt modules not known to be under the LGPL: {', '.join(unknown)}.")
