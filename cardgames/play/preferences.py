"""The settings in force: saved as they change, with a signal for whoever shows them."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from cardgames.storage.settings import Settings, load_settings, save_setting
from cardgames.storage.store import Store


class Preferences(QObject):
    changed = Signal(str)

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.now = load_settings(store)

    def set(self, name: str, value: Any) -> None:
        if value != getattr(self.now, name):
            self.now = self.now._replace(**{name: value})
            save_setting(self._store, name, value)
            self.changed.emit(name)

    def save_all(self) -> None:
        for name, value, default in zip(self.now._fields, self.now, Settings(), strict=True):
            if value != default:
                save_setting(self._store, name, value)

    def reload(self) -> None:
        before, self.now = self.now, load_settings(self._store)
        for name, old, new in zip(before._fields, before, self.now, strict=True):
            if old != new:
                self.changed.emit(name)
