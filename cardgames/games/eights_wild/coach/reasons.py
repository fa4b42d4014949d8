"""Why one move is better than another: the largest part of the gap between them, and a fact that bears on it."""

from typing import NamedTuple

from cardgames.core.cards import Card
from cardgames.core.moves import Move
from cardgames.games.eights_wild.coach.facts import Fact, fact_for
from cardgames.games.eights_wild.coach.parts import Part, split_gap
from cardgames.games.eights_wild.player.position import as_play, visible
from cardgames.games.eights_wild.player.search import SimulatedPlayer
from cardgames.games.eights_wild.scoring import WILD_RANK
from cardgames.games.eights_wild.state import State

LEAST_PERCENT = 40  # of the gap; a smaller part is never named


class Placing(NamedTuple):
    """A move as the player sees it."""

    card: Card
    onto: Card | None  # None for an empty drop


class Reason(NamedTuple):
    """All that is needed to put it in words."""

    kind: Part  # store and count `kind.value`
    better: Placing
    worse: Placing
    fact: Fact | None
    marked: tuple[Card, ...]  # the cards to mark while it is told; each is in the hand or tops a drop
    gain: int = 0  # the points expected from the part that is named
    cheap_eight: int | None = None
    """What the better move is expected to lose in 8s, if it spends one and that is less than any 8 pays."""

    @property
    def spends_eight(self) -> bool:
        return self.better.card.rank == WILD_RANK != self.worse.card.rank


def explain(player: SimulatedPlayer, state: State, better: Move, worse: Move) -> Reason:
    """It is quickest with a player that has just weighed the two moves."""
    position, ours, theirs = visible(state), as_play(better), as_play(worse)
    gap = player.worth(position, ours) - player.worth(position, theirs)
    parts = split_gap(player, position, ours, theirs)
    kind = _part_to_name(parts, gap)
    fact = fact_for(kind, position, ours, theirs, state.scoring)
    marked = tuple(card for card in fact.cards if card in cards_in_sight(state)) if fact else ()
    placings = placing(state, better), placing(state, worse)
    reason = Reason(kind, *placings, fact, marked or (better.card,), parts.get(kind, 0))
    if reason.spends_eight and -parts[Part.EIGHTS] < min(state.scoring.held_eights):
        return reason._replace(cheap_eight=max(0, -parts[Part.EIGHTS]))
    return reason


def cards_in_sight(state: State) -> set[Card]:
    return {*state.held, *(drop.top for drop in state.drops if drop.top)}


def _part_to_name(parts: dict[Part, int], gap: int) -> Part:
    largest = max(parts, key=lambda part: parts[part])
    return largest if 100 * parts[largest] >= LEAST_PERCENT * gap > 0 else Part.SEVERAL


def placing(state: State, move: Move) -> Placing:
    return Placing(move.card, state.drops[move.to.number].top)
