"""The simulated player behind par, the hint and the review. docs/par.md describes it."""

from typing import NamedTuple

from cardgames.games.eights_wild.evaluator import network
from cardgames.games.eights_wild.position import EIGHTS, Play, Position, members
from cardgames.games.eights_wild.scoring import Scoring

# Looking past the draw is dear, so it is done only for so many plays, within so many points of the best at a glance.
_SHORTLIST = 3
_MARGIN = 1_000


class Gap(NamedTuple):
    best: Play
    points: int  # that another play is expected to earn less; never negative


class Player:
    """It remembers the positions that it has weighed, so make one for a round or for a question."""

    def __init__(self, scoring: Scoring) -> None:
        self._scoring = scoring
        self._estimate = network().estimate
        self._known: dict[tuple[Position, int], int] = {}

    def choose(self, position: Position) -> Play:
        shortlist = self._shortlist(position)
        if len(shortlist) == 1:
            return shortlist[0]
        return max(shortlist, key=lambda play: self.worth(position, play))

    def gap(self, position: Position, play: Play) -> Gap:
        best = self.choose(position)
        if play == best:
            return Gap(best, 0)
        return Gap(best, max(0, self.worth(position, best) - self.worth(position, play)))

    def worth(self, position: Position, play: Play, draws: int = 1) -> int:
        """The points expected from here on, looking past so many draws, each with its best reply."""
        paid = self._scoring.card + self._scoring.match_step * position.pays(play)
        key = position.after(play), draws
        if key not in self._known:
            self._known[key] = self._before_draw(*key)
        return paid + self._known[key]

    def _shortlist(self, position: Position) -> list[Play]:
        glances = {play: self.worth(position, play, draws=0) for play in position.choices()}
        ranked = sorted(glances, key=lambda play: -glances[play])[:_SHORTLIST]
        return [play for play in ranked if glances[play] >= glances[ranked[0]] - _MARGIN]

    def _before_draw(self, position: Position, draws: int) -> int:
        if not position.unseen:
            return self._to_play(position, 0)  # nothing is hidden, so this tries every line to its end
        if not draws:
            return self._estimate(position)
        outcomes = [self._to_play(position.drawing(card), draws - 1) for card in members(position.unseen)]
        return sum(outcomes) // len(outcomes)

    def _to_play(self, position: Position, draws: int) -> int:
        if position.cleared:
            return self._scoring.clear + self._scoring.held_eights_points(position.hand.bit_count())
        fitting = position.fitting
        playable = position.hand & fitting
        if not playable:
            return self._estimate(position.exchanging()) if position.unseen & fitting else 0
        if position.unseen and playable & ~EIGHTS:
            playable &= ~EIGHTS  # spending one unforced is seldom right, and would double the search
        return max(self.worth(position, play, draws) for play in position.plays(playable))
