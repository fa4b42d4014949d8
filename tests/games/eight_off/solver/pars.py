"""The pars of the first deals, by the number of cells, from an independent plain A* over single moves."""

_EIGHT_CELLS = """
    31 14 14 24 37 20 20 22 33 26 22 22 17 21 19 25 19 17 25 17 23 21 27 29 21 21 41 18 25 20 21 28 16
    20 23 22 31 30 29 20 24 23 23 24 27 11 19 32 26 18 19 19 22 26 27 23 22 19 20 20 32 21 27 18 17 21
    22 26 33 37 24 24 23 21 17 30 17 13 24 17 20 23 28 21 30 31 22 22 20 26 22 30 19 27 26 17 35 24 24
    35
"""
_SIX_CELLS = "- 15 14 45 45 26 30 - 50 30 27 37 22 - 21 29 20 19 29 22"

PARS = {
    cells: {number: None if par == "-" else int(par) for number, par in enumerate(pars.split(), 1)}
    for cells, pars in ((8, _EIGHT_CELLS), (6, _SIX_CELLS))
}
