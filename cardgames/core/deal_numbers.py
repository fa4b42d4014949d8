"""Deal numbers as people write them."""

import re

from cardgames.core.dealer import FIRST_DEAL, LAST_DEAL

_PLAIN = r"\d{1,20}"
_IN_THOUSANDS = r"(?!0)\d{1,3}(?P<mark>[,.'’_ ])\d{3}((?P=mark)\d{3}){0,2}"
_AS_IN_INDIA = r"(?!0)\d\d?(,\d\d){1,3},\d{3}"


def parse_deal(text: str) -> int | None:
    """Reads 11982, #11982, 11,982 or 11 982. None if it is out of range, or malformed like 1,2 or 1.5."""
    written = re.sub(r"[^\S\n]", " ", text.strip().removeprefix("#").lstrip())
    if not re.fullmatch(f"{_PLAIN}|{_IN_THOUSANDS}|{_AS_IN_INDIA}", written):
        return None
    number = int(re.sub(r"\D", "", written))
    return number if FIRST_DEAL <= number <= LAST_DEAL else None
