"""The first line of a result that is copied for a friend. It reads the same in every language.

    Cardgames · GAME · #403 (7 cells) [m24 c7 h]
    Cardgames · GAME · 2027-01-04 [s212300 r]

The tag in brackets ends the deal's number, so a chat program may add or remove line breaks anywhere. It holds
the moves (m) or the score (s), or x for a game that was given up; then the cells (c) if fewer than all, r for
the relaxed pace, and h for help. Other letters are skipped, which leaves room for more.

Results that were copied before there was a tag are still read, as far as they name their cards.
"""

import re
from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from cardgames.core.deal_numbers import parse_deal
from cardgames.core.game import Game
from cardgames.core.record import Pace

_FIRST_DAILY = date(2000, 1, 1)
_LONGEST_QUOTE = 30
# Chat programs make hyphens non-breaking, and add marks for italics, bold and quoting.
_PLAIN = str.maketrans("‐‑‒–—−" + "_*>~`\\", "-" * 6 + "*" * 6)
_TAG = r"(?:[\d-]+|#[\d,.']+)(?:\([^()]{0,40}\))?\[(?P<tag>[msx][a-z\d]{0,40})\]"
_DAY = r"\d{4}-\d\d-\d\d"


class Performance(NamedTuple):
    """How a game went. One that was given up has neither moves nor a score."""

    moves: int | None = None  # counted as par is
    score: int | None = None
    pace: Pace | None = None  # unless it is the standard one
    had_help: bool = False


class SharedResult(NamedTuple):
    game_id: str
    deal: int | None = None  # None for a daily
    daily: date | None = None
    cells: int | None = None  # if fewer than all
    performance: Performance | None = None  # None if the text has no tag


class UnclearDeal(ValueError):
    """A result's deal number may be read in more than one way. The message is the number as written."""


def heading(game_name: str, result: SharedResult, cells_text: str = "") -> str:
    """`cells_text` is for people, such as "7 cells"."""
    cards = result.daily.isoformat() if result.daily else f"#{result.deal}"
    if cells_text:
        cards += f" ({cells_text})"
    return f"Cardgames · {game_name} · {cards} [{_tag(result.performance or Performance(), result.cells)}]"


def _tag(performance: Performance, cells: int | None) -> str:
    moves, score = performance.moves, performance.score
    fields = [f"m{moves}" if moves is not None else f"s{score}" if score is not None else "x"]
    if cells:
        fields.append(f"c{cells}")
    if performance.pace is Pace.RELAXED:
        fields.append("r")
    if performance.had_help:
        fields.append("h")
    return " ".join(fields)


def find(text: str, games: Iterable[Game[Any]]) -> SharedResult | None:
    """The first result in a text, which may have been quoted or wrapped. Raises UnclearDeal."""
    ids = {_squeezed(game.name.casefold()): game.id for game in games}
    names = "|".join(map(_breakable, ids))
    pattern = rf"{_breakable('cardgames')}\W{{0,16}}?(?P<name>{names})\W{{0,16}}?(?=[#\d])"
    plain = re.sub(r"[^\S\n]", " ", "\n".join(text.casefold().translate(_PLAIN).splitlines()))
    found = re.search(pattern, plain, re.ASCII)
    if found is None:
        return None
    game_id, rest = ids[_squeezed(found["name"])], plain[found.end() :]
    tagged = re.match(_TAG, _squeezed(rest))
    result = _cards_named(game_id, tagged[0] if tagged else rest)
    return _with_tag(result, tagged["tag"]) if result and tagged else result


def _breakable(word: str) -> str:
    return r"[\s*]*".join(map(re.escape, word))


def _squeezed(text: str) -> str:
    return re.sub(r"[\s*]", "", text)


def _with_tag(result: SharedResult, tag: str) -> SharedResult:
    figures = {letter: int(digits) for letter, digits in re.findall(r"([a-z])(\d+)", tag)}
    pace = Pace.RELAXED if "r" in tag else None
    performance = Performance(figures.get("m"), figures.get("s"), pace, had_help="h" in tag)
    cells = figures["c"] if figures.get("c") in range(4, 8) else None
    return result._replace(cells=cells, performance=performance)


def _cards_named(game_id: str, text: str) -> SharedResult | None:
    """The day or the deal that a text starts with."""
    if found := re.match(_DAY, _squeezed(text)):
        try:
            day = date.fromisoformat(found[0])
        except ValueError:
            return None
        return SharedResult(game_id, daily=day) if day >= _FIRST_DAILY else None
    found = re.match(r"#(?P<digits>\d(?:[,.'’]?[\s*]*\d)*)[\s*]*(?P<after>.*)", text, re.DOTALL)
    if found is None:
        return None
    cells = re.match(r"\([^()\d]{0,20}([4-7])[^()\d]{0,20}\)", found["after"])
    # In these two languages the next line starts with the score.
    runs_into_score = found["after"].startswith(("points", "poeng"))
    number = _before_the_score(found["digits"]) if runs_into_score else found["digits"]
    deal = parse_deal(number)
    if deal is None and not number.isdecimal():
        raise UnclearDeal(" ".join(found["digits"].replace("*", "").split())[:_LONGEST_QUOTE])
    return SharedResult(game_id, deal, cells=int(cells[1]) if cells else None) if deal else None


def _before_the_score(digits: str) -> str:
    """The "77" of "77 152,300". Empty if there is no telling where the score starts.

    Scores stay below a million, and some languages group them with spaces. So "77152 300" may be deal 77 with
    152 300 points, unless a line breaks before the 300.
    """
    grouped_or_short = r"[\s*]+(?:\d{1,3}\W+\d{3}|\d,\d\d,\d{3}|\d\d?)"
    on_its_own_line = r"[ *]*\n[\s*]*\d+"
    found = re.fullmatch(rf"([^\s*]+)(?:{grouped_or_short}|{on_its_own_line})", digits)
    return found[1] if found else ""
