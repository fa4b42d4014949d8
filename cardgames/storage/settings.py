"""The player's choices."""

import json
from typing import Any, NamedTuple

from cardgames.games import GAMES
from cardgames.storage.store import Store


class Settings(NamedTuple):
    language: str = "system"
    scheme: str = "system"
    table: str = "green"
    back: str = "navy"
    four_colours: bool = False
    large_indices: bool = False
    animation: str = "normal"
    volume: int = 60
    muted: bool = False
    auto_move: bool = True
    show_timer: bool = True
    show_neighbours: bool = True
    show_needed: bool = False
    drag_runs: bool = False
    click_selects: bool = False
    indicator: bool = False
    grade: int = 0  # any
    tips_seen: str = ""
    last_game: str = ""
    geometry: str = ""


CHOICES: dict[str, Any] = {
    "language": ("system", "en", "nb", "zu"),
    "scheme": ("system", "light", "dark"),
    "table": ("green", "teal", "blue", "wine", "slate"),
    "back": ("navy", "crimson", "forest", "plum"),
    "animation": ("slow", "normal", "fast", "none"),
    "volume": range(101),
    "grade": (0, 4, 5, 6, 7, 8),
    "last_game": ("", *GAMES),
}


def load_settings(store: Store) -> Settings:
    """A value that makes no sense falls back to its default, and leaves the others alone."""
    values = {}
    for name, text in store.query("SELECT name, CAST(value AS BLOB) FROM settings"):
        try:
            value = json.loads(text)
        except ValueError:
            continue
        known = name in Settings._fields and type(value) is type(Settings._field_defaults[name])
        if known and value in CHOICES.get(name, (value,)):
            values[name] = value
    return Settings(**values)


def save_setting(store: Store, name: str, value: object) -> None:
    store.write(name, [("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))])
