"""The registry of the games' Qt halves, in the order that the window shows them."""

from typing import Any

from cardgames.ui.base.game_ui import GameUi
from cardgames.ui.games.eight_off.ui import EightOffUi
from cardgames.ui.games.eights_wild.ui import EightsWildUi

GAME_UIS: dict[str, GameUi[Any]] = {ui.game.id: ui for ui in (EightOffUi(), EightsWildUi())}
