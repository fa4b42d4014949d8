"""The fewest fixed cards that would have to move if cells were endless. No line can be shorter."""

from collections.abc import Callable

from cardgames.games.eight_off.solver.card_sets import CARD, SUITS, SearchStart, each
from cardgames.games.eight_off.solver.win_search import Cancelled


class LowerBound:
    def __init__(self, layout: SearchStart, cancelled: Callable[[], bool]) -> None:
        self._cancelled = cancelled
        self._over = [0] * len(layout.beneath)  # the cards above each, by its bit_length()
        self.must_move = 0  # the cards above a lower one of their suit
        self.answers = {0: 0}
        for card in each(sum(layout.columns)):
            under = card
            while under := layout.beneath[under.bit_length()]:
                self._over[under.bit_length()] |= card
                if under > card and CARD[under].suit == CARD[card].suit:
                    self.must_move |= card

    def of(self, fixed: int) -> int:
        # Counting these apart lets many positions share one answer.
        certain = fixed & self.must_move
        return certain.bit_count() + self._fewest(fixed ^ certain)

    def _fewest(self, fixed: int) -> int:
        """The next fixed card to go home is the lowest of some suit, and all above it must move first."""
        fewest = self.answers.get(fixed)
        if fewest is not None:
            return fewest
        if self._cancelled():
            raise Cancelled
        digs = []
        for suit in SUITS:
            if lowest := (fixed & suit).bit_length():
                cover = self._over[lowest] & fixed
                dig = cover.bit_count(), fixed ^ cover ^ 1 << lowest - 1
                if not cover:  # it goes home for nothing, so no other dig can be better
                    digs = [dig]
                    break
                digs.append(dig)
        fewest = self.answers[fixed] = min([moved + self._fewest(rest) for moved, rest in digs])
        return fewest
