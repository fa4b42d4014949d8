"""8s Wild, as the registry takes it."""

from collections.abc import Callable
from datetime import date

from cardgames.core.dealer import daily_seed
from cardgames.core.game import Game
from cardgames.games.eights_wild import figures
from cardgames.games.eights_wild.rules import EightsWild
from cardgames.games.eights_wild.scoring import SCORING_BY_VERSION


def _daily(day: date, cancelled: Callable[[], bool]) -> tuple[int, None]:
    return daily_seed(day), None


_RULES = {version: EightsWild(scoring) for version, scoring in SCORING_BY_VERSION.items()}
EIGHTS_WILD = Game(figures.GAME_ID, "8s Wild", _RULES, _daily, figures.exported)
