"""Prints a line for each deal of a range, with a progress bar if standard error is a terminal."""

import sys
from collections.abc import Callable
from threading import RLock


def print_for_each(deals: range, line_for: Callable[[int], str], flush: bool = False) -> None:
    """The bar stays below the lines, and is wiped at the end. With `flush`, a pipe gets each line at once."""
    from tqdm import tqdm  # Imported here, because it would delay the window by 35 ms.

    # tqdm's own lock is for several processes. It can start a helper with Python, which a bundle does not have.
    tqdm.set_lock(RLock())
    on_terminal = sys.stdout.isatty()
    with tqdm(deals, unit=" deals", leave=False, miniters=1, disable=not sys.stderr.isatty()) as bar:
        for number in bar:
            if on_terminal:
                bar.write(line_for(number))
            else:
                print(line_for(number), flush=flush)
