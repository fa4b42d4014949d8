"""Imports point one way, and Qt stays out of the model."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "cardgames"
MODEL = {"core", "games", "storage"}
MAY_IMPORT = {
    "core": {"core"},
    "games": {"core", "games"},
    "storage": MODEL,
    "cli": MODEL | {"cli", "app", "paths"},
    "play": MODEL | {"play", "paths", "PySide6"},
    "scene": {"core", "scene", "paths", "i18n", "PySide6"},
    "scene/tables": MODEL | {"scene", "i18n", "PySide6"},
    "shell": MODEL | {"shell", "scene", "play", "paths", "i18n", "PySide6"},
}


def imported_layers(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                top, *rest = (prefix + alias.name).split(".")
                if top == "PySide6":
                    yield top
                elif top == "cardgames" and rest != ["__version__"]:
                    yield rest[0]


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_one_way(layer):
    paths = list((PACKAGE / layer).glob("*.py" if layer == "scene" else "**/*.py"))
    assert paths
    strays = {
        (path.name, name) for path in paths for name in imported_layers(path) if name not in MAY_IMPORT[layer]
    }
    assert not strays
