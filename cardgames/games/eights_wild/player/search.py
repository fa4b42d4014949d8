"""The simulated player behind par, the hint and the review. docs/par.md describes it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from cardgames.games.eights_wild.player.evaluator import Network, network
from cardgames.games.eights_wild.player.position import EIGHTS, SAME_RANK, SAME_SUIT, Play, Position, members
from cardgames.games.eights_wild.scoring import Scoring

# Looking past the draw takes work for each card unseen. So it is done only for the few plays that are best at a
# glance, and within a margin of the first that widens as the stock runs down: these points over its size.
_SHORTLIST = 3
_MARGIN = 30_000
# By the cards unplayed, 8s aside.
_LATE = 10  # from here, the search takes no short cuts with draws and replies
_ENDGAME = 5  # from here, every line is tried to its end


class Gap(NamedTuple):
    best: Play
    points: int  # that another play is expected to earn less; never negative


class SimulatedPlayer:
    """It remembers the positions that it has weighed, so make one for a round or for a question."""

    def __init__(self, scoring: Scoring, evaluator: Network | None = None) -> None:
        self._scoring = scoring
        self._estimate = (evaluator or network()).estimate
        self._known: dict[tuple[Position, int], int] = {}

    def choose(self, position: Position) -> Play:
        plays = position.choices() if _is_endgame(position) else self._shortlist(position)
        return plays[0] if len(plays) == 1 else max(plays, key=lambda play: self.worth(position, play))

    def gap(self, position: Position, play: Play) -> Gap:
        best = self.choose(position)
        if play == best:
            return Gap(best, 0)
        return Gap(best, max(0, self.worth(position, best) - self.worth(position, play)))

    def worth(self, position: Position, play: Play) -> int:
        """The points expected from here to the end of the round."""
        return self._worth(position, play, position.unseen.bit_count() if _is_endgame(position) else 1)

    def _shortlist(self, position: Position) -> list[Play]:
        glances = {play: self._worth(position, play, draws=0) for play in position.choices()}
        ranked = sorted(glances, key=lambda play: -glances[play])[:_SHORTLIST]
        least = glances[ranked[0]] - _MARGIN // position.unseen.bit_count()
        return [play for play in ranked if glances[play] >= least]

    def _worth(self, position: Position, play: Play, draws: int) -> int:
        """Looking past so many draws, each with its best reply."""
        paid = self._scoring.card + self._scoring.match_step * position.pays(play)
        key = position.after(play), draws
        if key not in self._known:
            self._known[key] = self._before_draw(*key)
        return paid + self._known[key]

    def _before_draw(self, position: Position, draws: int) -> int:
        if not position.unseen:
            return self._to_play(position, 0)
        if not draws:
            return self._estimate(position)
        total = sum(
            len(cards) * self._to_play(position.drawing(cards[0]), draws - 1) for cards in _alike(position)
        )
        return total // position.unseen.bit_count()

    def _to_play(self, position: Position, draws: int) -> int:
        if position.cleared:
            return self._scoring.clear + self._scoring.held_eights_points(position.hand.bit_count())
        plays = position.choices()
        if not plays:
            return self._estimate(position.exchanging()) if position.unseen & position.fitting else 0
        if position.unplayed.bit_count() > _LATE:
            # To spend an 8 unforced is seldom right so early, and would double the search.
            plays = [play for play in plays if not EIGHTS >> play[0] & 1] or plays
        return max(self._worth(position, play, draws) for play in plays)


def _is_endgame(position: Position) -> bool:
    return position.unplayed.bit_count() <= _ENDGAME


def _alike(position: Position) -> Iterable[list[int]]:
    """The unseen cards, in groups for which one draw can stand.

    The 8s are one. Until late, a card whose rank is not in sight matters by its suit and how many of its rank are left.
    """
    in_sight = position.hand
    for top in position.tops:
        in_sight |= SAME_RANK[top]
    late = position.unplayed.bit_count() <= _LATE
    groups: defaultdict[object, list[int]] = defaultdict(list)
    for card in members(position.unseen):
        if EIGHTS >> card & 1:
            groups["eights"].append(card)
        elif late or SAME_RANK[card] & in_sight:
            groups[card].append(card)
        else:
            groups[SAME_SUIT[card], (SAME_RANK[card] & position.unseen).bit_count()].append(card)
    return groups.values()
