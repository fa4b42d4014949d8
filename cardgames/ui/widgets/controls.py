"""Widgets that each show one setting, and change it at once."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox

from cardgames.ui.play.preferences import Preferences


def setting_choice(preferences: Preferences, name: str, choices: Mapping[Any, str], spoken: str) -> QComboBox:
    box, values = QComboBox(), list(choices)
    box.setObjectName(name)
    box.setAccessibleName(spoken)
    box.addItems(list(choices.values()))
    box.setCurrentIndex(values.index(preferences.get(name)))
    box.currentIndexChanged.connect(lambda at: preferences.set(name, values[at]))
    return box


def setting_switch(preferences: Preferences, name: str, text: str) -> QCheckBox:
    box = QCheckBox(text)
    box.setObjectName(name)
    box.setChecked(preferences.get(name))
    box.toggled.connect(lambda checked: preferences.set(name, checked))
    return box
