"""Why one move is better than another: the largest part of the gap between them, and a fact that bears on it."""

from typing import NamedTuple

from cardgames.core.cards import Card
from cardgames.core.moves import Move
from cardgames.games.eights_wild.coach.facts import Fact, fact_for
from cardgames.games.eights_wild.coach.parts import Part, split_gap
from cardgames.games.eights_wild.player.position import as_play, visible
from cardgames.games.eights_wild.player.search import SimulatedPlayer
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


def explain(player: SimulatedPlayer, state: State, better: Move, worse: Move) -> Reason:
    """It is quickest with a player that has just weighed the two moves."""
    position, ours, theirs = visible(state), as_play(better), as_play(worse)
    gap = player.worth(position, ours) - player.worth(position, theirs)
    kind = _part_to_name(split_gap(player, position, ours, theirs), gap)
    fact = fact_for(kind, position, ours, theirs, state.scoring)
    marked = tuple(card for card in fact.cards if card in cards_in_sight(state)) if fact else ()
    return Reason(kind, placing(state, better), placing(state, worse), fact, marked or (better.card,))


def cards_in_sight(state: State) -> set[Card]:
    return {*state.held, *(drop.top for drop in state.drops if drop.top)}


def _part_to_name(parts: dict[Part, int], gap: int) -> Part:
    largest = max(parts, key=lambda part: parts[part])
    return largest if 100 * parts[largest] >= LEAST_PERCENT * gap > 0 else Part.SEVERAL


def placing(state: State, move: Move) -> Placing:
    return Placing(move.card, state.drops[move.to.number].top)
