"""The solver's answer. It stands apart so that the window can name it without loading the solver."""

from enum import StrEnum


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"
