"""The registry of the games' Qt halves, in the order that the window shows them.

Each game has a folder here, which starts at its `game_ui`. Its rules and searches are in `cardgames/games`.
"""

from typing import Any

from cardgames.ui.base.game_ui import GameUi
from cardgames.ui.games.eight_off.game_ui import EightOffUi
from cardgames.ui.games.eights_wild.game_ui import EightsWildUi

GAME_UIS: dict[str, GameUi[Any]] = {ui.game.id: ui for ui in (EightOffUi(), EightsWildUi())}
