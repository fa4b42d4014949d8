"""The first line of a copied result, which names its cards in a way that reads the same in every language."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from cardgames.core.dealer import FIRST_DEAL, LAST_DEAL
from cardgames.core.game import Game

_FIRST_DAILY = date(2000, 1, 1)
_GAP = r"\W{1,8}?"  # as chat programs leave it, with their marks for bold
_CARDS = r"(?:(?P<day>\d{4}-\d\d-\d\d)|#(?P<deal>\d{1,10})(?: \([^()\d]{0,20}(?P<cells>[4-7])[^()\d]{0,20}\))?)(?!\d)"


class Invitation(NamedTuple):
    game_id: str
    deal: int | None = None
    daily: date | None = None
    cells: int | None = None


def heading(game: Game[Any], deal: int, daily: date | None, cells_text: str = "") -> str:
    """`cells_text` has the number of cells in it, as a digit."""
    cards = daily.isoformat() if daily else f"#{deal}" + (f" ({cells_text})" if cells_text else "")
    return f"Cardgames · {game.name} · {cards}"


def find(text: str, games: Iterable[Game[Any]]) -> Invitation | None:
    """The first in a text, which may have been quoted or wrapped."""
    ids = {game.name.casefold(): game.id for game in games}
    pattern = f"cardgames{_GAP}(?P<name>{'|'.join(map(re.escape, ids))}){_GAP}{_CARDS}"
    found = re.search(pattern, " ".join(text.casefold().split()), re.ASCII)
    if found is None:
        return None
    if found["deal"]:
        deal, cells = int(found["deal"]), int(found["cells"]) if found["cells"] else None
        return Invitation(ids[found["name"]], deal, cells=cells) if FIRST_DEAL <= deal <= LAST_DEAL else None
    try:
        day = date.fromisoformat(found["day"])
    except ValueError:
        return None
    return Invitation(ids[found["name"]], daily=day) if day >= _FIRST_DAILY else None
