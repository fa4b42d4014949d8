"""Where the program's resources and the player's data are."""

from pathlib import Path

from platformdirs import user_data_path

APP_NAME = "cardgames"

_PACKAGE = Path(__file__).parents[1]
# A wheel or a bundle has them inside the package, a checkout beside it.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def data_directory() -> Path:
    return user_data_path(APP_NAME, appauthor=False)
