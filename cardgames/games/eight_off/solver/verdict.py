"""Whether a position can be won."""

from enum import StrEnum


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"  # every line has been tried
    UNKNOWN = "unknown"  # the search stopped at its limit
