"""The player's choices. A game with choices of its own has a NamedTuple like Settings, with other names."""

import json
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_type_hints

from cardgames.core.languages import LANGUAGES
from cardgames.storage.store import Store

SettingsT = TypeVar("SettingsT", bound=NamedTuple)


class Settings(NamedTuple):
    """An annotation lists the values that make sense, where not all do."""

    language: Annotated[str, ("system", *LANGUAGES)] = "system"
    scheme: Annotated[str, ("system", "light", "dark")] = "system"
    table: Annotated[str, ("green", "teal", "blue", "wine", "slate")] = "green"
    back: Annotated[str, ("navy", "crimson", "forest", "plum")] = "navy"
    deck: str = ""  # the folder of another deck than ours
    deck_folder: str = ""  # the last one that the player chose, which stays on offer
    four_colours: bool = False
    large_indices: bool = False
    mirrored: bool = False
    animation: Annotated[str, ("slow", "normal", "fast", "none")] = "normal"
    volume: Annotated[int, range(101)] = 60
    muted: bool = False
    ask_before_ending: bool = True
    tips_seen: str = ""
    last_game: str = ""
    geometry: str = ""


def load_settings(store: Store, kind: type[SettingsT]) -> SettingsT:
    """A value that makes no sense falls back to its default, and leaves the others alone."""
    values: dict[str, Any] = dict(kind._field_defaults)
    hints = get_type_hints(kind, include_extras=True)
    for name, text in store.query("SELECT name, CAST(value AS BLOB) FROM settings"):
        try:
            value = json.loads(text)
        except ValueError:
            continue
        known = name in values and type(value) is type(values[name])
        if known and all(value in choices for choices in get_args(hints[name])[1:]):
            values[name] = value
    return kind._make(values.values())


def save_setting(store: Store, name: str, value: object) -> None:
    store.write(name, [("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))])
