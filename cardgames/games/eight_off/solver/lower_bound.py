"""A count of moves that no winning line can beat, so that the search for par can drop hopeless positions.

It is the fewest fixed cards that would have to move if cells were endless. A card that lies above a lower one of
its suit must move, whatever happens. For the rest it tries each order in which the suits could be dug out.

In `KH TH JH QH` the jack and the queen lie above the ten, so the bound is 2. In `QH KS | QS KH` no card lies
above its own suit, but each king buries the other's queen. Moving either frees all four, so the bound is 1.
"""

from collections.abc import Callable

from cardgames.games.eight_off.solver.card_sets import CARD, SUITS, SearchStart, each
from cardgames.games.eight_off.solver.win_search import Cancelled


class LowerBound:
    """Gives the bound for any set of the start's cards that are still fixed, and remembers its answers."""

    def __init__(self, start: SearchStart, cancelled: Callable[[], bool]) -> None:
        self._cancelled = cancelled
        self._over = [0] * len(start.beneath)  # the cards above each, by its bit_length()
        self.must_move = 0  # the cards above a lower one of their suit
        self.answers = {0: 0}
        for card in each(sum(start.columns)):
            under = card
            while under := start.beneath[under.bit_length()]:
                self._over[under.bit_length()] |= card
                if under > card and CARD[under].suit == CARD[card].suit:
                    self.must_move |= card

    def of(self, fixed: int) -> int:
        # Leaving the certain cards out of the question lets many positions share one answer.
        certain = fixed & self.must_move
        return certain.bit_count() + self._fewest(fixed ^ certain)

    def _fewest(self, fixed: int) -> int:
        """The next fixed card to go home is the lowest of some suit, and all above it must move first."""
        fewest = self.answers.get(fixed)
        if fewest is not None:
            return fewest
        if self._cancelled():
            raise Cancelled
        choices = []
        for suit in SUITS:
            if lowest := (fixed & suit).bit_length():  # the lowest rank has the highest bit
                cover = self._over[lowest] & fixed
                choice = cover.bit_count(), fixed ^ cover ^ (1 << (lowest - 1))  # moves, and what stays fixed
                if not cover:  # it goes home for nothing, so no other choice can be better
                    choices = [choice]
                    break
                choices.append(choice)
        fewest = self.answers[fixed] = min([moved + self._fewest(rest) for moved, rest in choices])
        return fewest
