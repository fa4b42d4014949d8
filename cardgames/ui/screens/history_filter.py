"""The controls that choose which games the history lists."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from cardgames.core.deal_numbers import parse_deal
from cardgames.storage.statistics import Filter
from cardgames.ui.base.game_ui import GameUis
from cardgames.ui.base.names import result_names
from cardgames.ui.i18n import tr
from cardgames.ui.widgets.builders import holding, row
from cardgames.ui.widgets.theme import rem

_WITH_A_MEDAL = "medal"
_NO_SUCH_DEAL = 0  # A text that is not a deal's number matches no game.


class FilterBar(QWidget):
    """A row of filters, all of which must let a game through."""

    changed = Signal(object)
    """Emitted with the Filter that the controls now stand for."""

    def __init__(self, games: GameUis) -> None:
        super().__init__()
        self.game = self._box(tr("Game"), tr("All games"), {each: ui.game.name for each, ui in games.items()})
        self.result = self._box(
            tr("Result"), tr("All results"), result_names() | {_WITH_A_MEDAL: tr("With a medal")}
        )
        self.daily = QCheckBox(tr("Dailies only"))
        self.daily.toggled.connect(self._announce)
        self.deal = QLineEdit(placeholderText=tr("Deal number"), clearButtonEnabled=True)
        self.deal.setAccessibleName(tr("Deal number"))
        self.deal.setMinimumWidth(rem(12))
        self.deal.textChanged.connect(self._announce)
        holding(self, row(self.game, self.result, self.deal, self.daily))

    def _box(self, spoken: str, any_text: str, choices: Mapping[str, str]) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(spoken)
        box.addItem(any_text)
        for value, text in choices.items():
            box.addItem(text, str(value))
        box.currentIndexChanged.connect(self._announce)
        return box

    def _announce(self) -> None:
        result, typed = self.result.currentData(), self.deal.text()
        deal = (parse_deal(typed) or _NO_SUCH_DEAL) if typed.strip("# ") else None
        wanted = Filter(self.game.currentData(), daily=self.daily.isChecked() or None, deal=deal)
        self.changed.emit(
            wanted._replace(medal=True) if result == _WITH_A_MEDAL else wanted._replace(result=result)
        )
