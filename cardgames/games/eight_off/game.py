"""Eight Off, as the registry takes it."""

from cardgames.core.game import Game
from cardgames.games.eight_off import figures
from cardgames.games.eight_off.deals import daily_deal
from cardgames.games.eight_off.rules import RULES

EIGHT_OFF = Game(figures.GAME_ID, "Eight Off", {1: RULES}, daily_deal, figures.exported)
