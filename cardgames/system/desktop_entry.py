"""Adds the app to the desktop's menu, for someone who installed it with pip."""

import re
import sys
from pathlib import Path

from platformdirs import user_data_path

from cardgames.system.paths import APP_NAME, RESOURCES

_ENTRY = RESOURCES / f"{APP_NAME}.desktop"
_ICON = RESOURCES / "art" / "icon.svg"
_ESCAPES = str.maketrans({"\\": r"\\", "\n": r"\n", "\t": r"\t", "\r": r"\r"})


def can_add() -> bool:
    """Only on Linux, and not in a bundle, whose installer makes its own entry."""
    return sys.platform == "linux" and not getattr(sys, "frozen", False)


def add_to_menu() -> Path:
    """Write this user's desktop entry and icon, and return the entry's path. Raises OSError."""
    data = user_data_path()
    icons = data / "icons" / "hicolor"
    _write(icons / "scalable" / "apps" / f"{APP_NAME}.svg", _ICON.read_bytes())
    icons.touch()  # desktops look for new icons when the theme's directory changes
    entry = data / "applications" / _ENTRY.name
    _write(entry, _entry_for(sys.executable))
    return entry


def _entry_for(python: str) -> bytes:
    # -P: a `cardgames` folder where the menu starts us must not shadow the installed package.
    command = f"{_quoted(python)} -P -m {APP_NAME}"
    # TryExec hides the entry once this Python is gone.
    keys = f"Exec={command.translate(_ESCAPES)}\nTryExec={python.translate(_ESCAPES)}"
    try:
        return _ENTRY.read_text(encoding="utf-8").replace(f"Exec={APP_NAME}", keys).encode()
    except UnicodeEncodeError as error:
        raise OSError(f"a desktop entry cannot name {python!r}, which is not UTF-8") from error


def _quoted(argument: str) -> str:
    """Quote an Exec argument by the Desktop Entry Specification's rules, which differ from a shell's."""
    return '"' + re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%") + '"'


def _write(path: Path, content: bytes) -> None:
    """Write the file whole or not at all, since the desktop reads these directories as soon as they change."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
