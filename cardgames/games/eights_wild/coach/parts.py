"""Splits the gap between two plays into parts that a player can understand.

The simulated player weighs a play by looking a draw or more ahead. The same lines are followed here, but where
they stop, `sources` is asked in place of the evaluator. So the parts come to about the gap, and where the lines
reach the end of the round they are exact.

Say that the stock is empty, the hand is 8C and 5H, and a drop shows 5S. 5H on 5S pays 500 and clears with the 8
in hand. 8C on 5S pays no bonus, and the 8 is gone. The gap is 500 in points now and 10,000 in 8s kept. The 100
that the 8 scored as a card is in no part.
"""

from enum import Enum

from cardgames.games.eights_wild.coach.sources import Sources, sources_network
from cardgames.games.eights_wild.player.position import Play, Position
from cardgames.games.eights_wild.player.search import SimulatedPlayer, draws_ahead, draws_weighed
from cardgames.games.eights_wild.scoring import Scoring


class Part(Enum):
    """A way in which one play can be better than another. The values are stored, so they never change."""

    POINTS_NOW = "points_now"  # the bonus that the play itself is paid
    EIGHTS = "eights"  # the 8s likely to be kept for the clear
    CLEARING = "clearing"  # the chance of clearing
    BONUSES = "bonuses"  # the bonuses of later matches
    SEVERAL = "several"  # none of those is large enough to stand for the gap


def split_gap(player: SimulatedPlayer, position: Position, better: Play, worse: Play) -> dict[Part, int]:
    """How many points the better play is expected to gain in each part. In some it may lose."""
    draws = draws_ahead(position)
    ours, theirs = (_before_draw(player, position.after(play), draws) for play in (better, worse))
    return {
        Part.POINTS_NOW: player.scoring.match_step * (position.pays(better) - position.pays(worse)),
        Part.EIGHTS: ours.eights - theirs.eights,
        Part.CLEARING: theirs.forfeit - ours.forfeit,
        Part.BONUSES: ours.bonuses - theirs.bonuses,
    }


def _before_draw(player: SimulatedPlayer, position: Position, draws: int) -> Sources:
    """Averaged over the cards that could be drawn."""
    if not position.unseen:
        return _to_play(player, position, 0)
    if not draws:
        return sources_network().estimate(position)
    for_each_card = []
    for cards in draws_weighed(position):
        for_each_card += [_to_play(player, position.drawing(cards[0]), draws - 1)] * len(cards)
    return Sources(*(sum(source) // len(for_each_card) for source in zip(*for_each_card, strict=True)))


def _to_play(player: SimulatedPlayer, position: Position, draws: int) -> Sources:
    if position.cleared or not (position.hand | position.unseen) & position.fitting:
        return _at_the_end(position, player.scoring)
    if not position.choices():
        return sources_network().estimate(position.exchanging())
    play = player.reply(position, draws)
    later = _before_draw(player, position.after(play), draws)
    return later._replace(bonuses=later.bonuses + player.scoring.match_step * position.pays(play))


def _at_the_end(position: Position, scoring: Scoring) -> Sources:
    if position.cleared:
        return Sources(0, scoring.held_eights_points(position.hand.bit_count()), 0)
    return Sources(0, 0, scoring.clear + scoring.card * position.unplayed.bit_count())
