"""`cardgames deal`: prints a deal as a board."""

from datetime import date

from cardgames.games.eight_off.boards.written import format_board
from cardgames.games.eight_off.deals import daily_deal
from cardgames.games.eight_off.state import dealt


def run(which: int | date) -> int:
    """`which` is a deal's number, or the day of a daily challenge."""
    number = daily_deal(which)[0] if isinstance(which, date) else which
    print(format_board(dealt(number)), end="")
    return 0
