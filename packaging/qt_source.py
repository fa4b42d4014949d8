"""Directions to the source of exactly the Qt that a package holds. docs/packaging.md has the licence's terms."""

_QT = (
    "https://download.qt.io/archive/qt/{series}/{version}/submodules/{module}-everywhere-src-{version}.tar.xz"
)
_PYSIDE = (
    "https://download.qt.io/official_releases/QtForPython/pyside6/"
    "PySide6-{version}-src/pyside-setup-everywhere-src-{release}.tar.xz"
)


def directions(qt: str, pyside: str) -> str:
    """The release workflow downloads each address in this text, and attaches the file to the release."""
    modules = ("qtbase", "qtsvg", "qtwayland")
    files = [_QT.format(series=_first_parts(qt, 2), version=qt, module=module) for module in modules]
    # A mended release such as 6.8.0.2 has a folder of its own, but its archive is named 6.8.0.
    files.append(_PYSIDE.format(version=pyside, release=_first_parts(pyside, 3)))
    return "\n".join(
        [
            "THE SOURCE OF QT",
            "",
            f"This package holds Qt {qt} and PySide6 {pyside}, unchanged. Their source is in",
            "the files below. You can download them, free of charge, from the page where",
            "this package was published, or from the Qt Project:",
            "",
            *files,
            "",
        ]
    )


def _first_parts(version: str, count: int) -> str:
    return ".".join(version.split(".")[:count])
