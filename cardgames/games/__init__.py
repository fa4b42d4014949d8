"""The games: their rules, and all that can be worked out from them. No Qt.

Each game is a package, whose `game` module gives its entry in `GAMES`. How it looks is in `cardgames.ui.games`.
"""

from typing import Any

from cardgames.core.game import Game
from cardgames.games.eight_off.game import EIGHT_OFF
from cardgames.games.eights_wild.game import EIGHTS_WILD

GAMES: dict[str, Game[Any]] = {game.id: game for game in (EIGHT_OFF, EIGHTS_WILD)}
