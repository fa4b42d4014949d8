"""Par: the best untimed score that a beam search finds on a round's cards. docs/par.md describes it.

The search has its own compact model, in which a card is its index in the deck. The rules have the last
word: par is what they pay for the line that it finds.
"""

from collections.abc import Callable, Iterator
from functools import cache
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from cardgames.core.cards import DECK, KING, Suit
from cardgames.core.moves import Move
from cardgames.games.eights_wild import scoring
from cardgames.games.eights_wild.rules import RULES, fits, is_rank_match
from cardgames.games.eights_wild.scoring import CARD_POINTS, MATCH_STEP, WILD_RANK
from cardgames.games.eights_wild.state import DROPS, State

BEAM_WIDTH = 2_000

_PAIR_CHANCE = 0.8
_PAIR_FADE = 0.9
_HELD_PAIR_CHANCE = 0.9
_TOP_CHANCE = 0.9
_TOP_FADE = 0.85
_TOP_HELD_CHANCE = 1.0
_SLOT_COST = 0.05
_EIGHTS_CHANCE = 0.7
_COVER_POINTS = 150.0
_SIDE_SHARE = 1.0

_EMPTY = len(DECK)
_TOPS = (*DECK, None)
_RANK = bytes(card.rank for card in DECK).ljust(256, b"\0")  # also a table for bytes.translate
# Sets of cards, as bits: for each top, the cards that go on it, and those that earn its bonus.
_FITTING = [sum(1 << index for index, card in enumerate(DECK) if fits(card, top)) for top in _TOPS]
_MATCHING = [sum(1 << index for index, card in enumerate(DECK) if is_rank_match(card, top)) for top in _TOPS]

# No round can pay more: every 8 held, and every other rank played as one streak on one drop.
_MOST_MATCHES = (KING - 1) * (len(Suit) - 1)
_CEILING = (
    CARD_POINTS * (len(DECK) - len(Suit))
    + MATCH_STEP * sum(range(_MOST_MATCHES + 1))
    + scoring.CLEAR_POINTS
    + scoring.held_eights_points(len(Suit))
)

_Line: TypeAlias = "tuple[_Line, int, int] | None"  # the line so far, then a card and its drop
_Three: TypeAlias = tuple[int, ...]
_Node: TypeAlias = "tuple[float, int, _Unplayed, _Three, _Three, _Line]"  # promise, points, tops, bonuses


class Par(NamedTuple):
    points: int
    moves: tuple[Move, ...]
    proven: bool


def par(start: State, cancelled: Callable[[], bool] = lambda: False, width: int = BEAM_WIDTH) -> Par | None:
    """The best line found from a round's opening state, or None if cancelled."""
    search = _Search(start)
    while search.beam:
        if cancelled():
            return None
        search.play_one_card(width)
    moves = _moves(search.best_line)
    points = RULES.apply_all(start._replace(timed=False), moves).tally.untimed
    return Par(points, moves, proven=points == _CEILING)


def _moves(line: _Line) -> tuple[Move, ...]:
    moves = []
    while line:
        line, card, drop = line
        moves.append(Move(DECK[card], DROPS[drop]))
    return tuple(reversed(moves))


def _bits(cards: bytes) -> int:
    return sum([1 << card for card in cards])


class _Stock:
    def __init__(self, cards: bytes) -> None:
        ranks = cards.translate(_RANK)
        self.eights = ranks.count(WILD_RANK)
        self.pairs = 0.0
        waits: dict[int, int] = {}
        self.eight_turns = 0
        for place in reversed(range(len(ranks))):
            rank = ranks[place]
            if rank == WILD_RANK:
                self.eight_turns += len(ranks) - place
                continue
            if rank in waits:
                self.pairs += _PAIR_CHANCE * _PAIR_FADE ** (waits[rank] - place)
            waits[rank] = place
        self.for_held = [0.0] * (KING + 1)
        self.for_top = [0.0] * (KING + 1)
        for rank, wait in waits.items():
            self.for_held[rank] = _PAIR_CHANCE * _PAIR_FADE ** (wait + 1)
            self.for_top[rank] = _TOP_CHANCE * _TOP_FADE ** (wait + 1)


class _Unplayed:
    __slots__ = ("eights", "eights_points", "for_top", "hand", "held", "key", "matches", "stock", "cleared")

    def __init__(self, hand: bytes, stock: bytes, outlook: _Stock) -> None:
        self.hand, self.stock = hand, stock
        self.held = _bits(hand)
        self.key = (self.held, stock)
        ranks = hand.translate(_RANK)
        held_eights = ranks.count(WILD_RANK)
        others = set(ranks) - {WILD_RANK}
        self.cleared = not stock and not others
        self.eights = held_eights + outlook.eights
        self.eights_points = _EIGHTS_CHANCE * scoring.held_eights_points(self.eights)
        self.for_top = outlook.for_top
        self.matches = (
            outlook.pairs
            + sum([outlook.for_held[rank] for rank in others])
            + _HELD_PAIR_CHANCE * (len(hand) - held_eights - len(others))
            - _SLOT_COST * (held_eights * len(stock) + outlook.eight_turns)
        )


class _Search:
    def __init__(self, start: State) -> None:
        hand, stock = (bytes(map(DECK.index, cards)) for cards in (start.held, start.stock))
        tops, bonuses = (_EMPTY,) * len(DROPS), (MATCH_STEP,) * len(DROPS)
        self.beam: list[_Node] = [(0.0, 0, _Unplayed(hand, stock, _Stock(stock)), tops, bonuses, None)]
        self.best_points = 0
        self.best_line: _Line = None

    def play_one_card(self, width: int) -> None:
        outlook = cache(_Stock)

        @cache
        def unplayed(hand: bytes, stock: bytes) -> _Unplayed:
            return _Unplayed(hand, stock, outlook(stock))

        @cache
        def plays(before: _Unplayed) -> list[tuple[int, _Unplayed]]:
            hand, drawn, stock = before.hand, before.stock[:1], before.stock[1:]
            return [
                (card, unplayed(hand[:slot] + drawn + hand[slot + 1 :], stock))
                for slot, card in enumerate(hand)
            ]

        found: dict[object, _Node] = {}
        for _, points, before, tops, bonuses, line in self.beam:
            for drop, top in enumerate(tops):
                fitting, matching = _FITTING[top], _MATCHING[top]
                if not fitting & before.held:
                    continue
                left, right = tops[:drop], tops[drop + 1 :]
                elsewhere = _FITTING[tops[drop - 1]] | _FITTING[tops[drop - 2]]
                for card, after in plays(before):
                    if not fitting >> card & 1:
                        continue
                    new_points, new_bonuses = points + CARD_POINTS, bonuses
                    if matching >> card & 1:
                        new_points += bonuses[drop]
                        new_bonuses = (*bonuses[:drop], bonuses[drop] + MATCH_STEP, *bonuses[drop + 1 :])
                    new_line = (line, card, drop)
                    playable = elsewhere | _FITTING[card]
                    if after.cleared:
                        self._finish(
                            new_points + scoring.CLEAR_POINTS + scoring.held_eights_points(after.eights),
                            new_line,
                        )
                        continue
                    if not playable & after.held:
                        if not playable & _bits(after.stock):
                            self._finish(new_points, new_line)
                            continue
                        after = unplayed(*_exchanged(after.hand, after.stock, playable))
                    new_tops = main, side, other = (*left, card, *right)
                    matches = after.matches + (
                        _TOP_HELD_CHANCE if _MATCHING[main] & after.held else after.for_top[_RANK[main]]
                    )
                    promise = (
                        new_points
                        + after.eights_points
                        + matches * (new_bonuses[0] + MATCH_STEP / 2 * (abs(matches) - 1))
                        + _COVER_POINTS * (_FITTING[side] | _FITTING[other]).bit_count()
                    )
                    key = (after.key, main, 1 << side | 1 << other)
                    rival = found.get(key)
                    if rival is None or promise > rival[0]:
                        found[key] = (promise, new_points, after, new_tops, new_bonuses, new_line)
        self.beam = _most_promising(found.values(), width)

    def _finish(self, points: int, line: _Line) -> None:
        if points > self.best_points:
            self.best_points, self.best_line = points, line


_SHARE = 0.1


def _most_promising(nodes, width):
    ranked = sorted(nodes, key=itemgetter(0), reverse=True)
    room = [int(width * _SHARE)] * 5
    free = width - 4 * room[0]
    beam = []
    for node in ranked:
        eights = node[2].eights
        if room[eights] and eights:
            room[eights] -= 1
            beam.append(node)
        elif free:
            free -= 1
            beam.append(node)
    return beam


def _exchanged(hand: bytes, stock: bytes, playable: int) -> tuple[bytes, bytes]:
    while not playable & _bits(hand):
        cards = stock + hand
        hand, stock = cards[: scoring.HAND_SIZE], cards[scoring.HAND_SIZE :]
    return hand, stock
