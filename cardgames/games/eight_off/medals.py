"""Medals, for unaided first tries."""

from math import ceil

# How far over par each may be, as a share of par, rounded up.
MARGINS = {"gold": 0, "silver": 0.25, "bronze": 0.5}


def most_moves(medal: str, par: int) -> int:
    return par + ceil(par * MARGINS[medal])


def medal_for(moves: int, par: int) -> str | None:
    return next((medal for medal in MARGINS if moves <= most_moves(medal, par)), None)
