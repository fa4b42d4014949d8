"""Par: the best untimed score that a beam search finds on a round's cards. docs/par.md describes it.

For speed the search has its own model, in which a card is its index in DECK, a row of cards is bytes, and
a set of cards is the bits of an int. The rules have the last word: par is what they pay for its line.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from cardgames.core.cards import DECK, KING, Suit
from cardgames.core.moves import Move
from cardgames.games.eights_wild.rules import RULES, fits, is_rank_match
from cardgames.games.eights_wild.scoring import HAND_SIZE, SCORING, WILD_RANK
from cardgames.games.eights_wild.state import DROPS, State

BEAM_WIDTH = 1_500

# The guess at what a position will still earn, fitted to the scores that the search reaches with it.
_PAIR_FADE = 0.9  # the chance that two cards of a rank meet, for each draw between them
_TOP_FADE = 0.8  # the same for a card on the main drop, which is idle while it waits
_EIGHT_COST = 0.055  # in matches lost, for each draw that an 8 spends in a slot
_EIGHTS_CHANCE = 0.85  # that the unplayed 8s are held to the clear, once the stock is empty
_EIGHTS_RISK = 0.01  # less for each card still in the stock
_RESERVED_SHARE = 0.12  # of the beam, for each number of unplayed 8s

_EMPTY = len(DECK)
_TOPS = (*DECK, None)
_RANK = [top.rank if top else 0 for top in _TOPS]
# For each top card, the cards that go on it, and those that earn the drop's bonus.
_FITTING = [sum(1 << index for index, card in enumerate(DECK) if fits(card, top)) for top in _TOPS]
_MATCHING = [sum(1 << index for index, card in enumerate(DECK) if is_rank_match(card, top)) for top in _TOPS]

# No round can pay more: every 8 held, and the four cards of every other rank in a row on one drop.
_MOST_MATCHES = (KING - 1) * (len(Suit) - 1)
_CEILING = (
    SCORING.card * (len(DECK) - len(Suit))
    + SCORING.match_step * sum(range(_MOST_MATCHES + 1))
    + SCORING.clear
    + SCORING.held_eights_points(len(Suit))
)

# Plain tuples, because a search makes hundreds of thousands of them.
# A line is the line before, then a card and its drop.
_Line: TypeAlias = "tuple[_Line, int, int] | None"
# A node is its promise, its points, the cards to play, the hand in slot order, tops, bonuses and line.
_Node: TypeAlias = "tuple[float, int, _Unplayed, bytes, tuple[int, ...], tuple[int, ...], _Line]"


class Par(NamedTuple):
    points: int
    moves: tuple[Move, ...]
    proven: bool


def par(start: State, cancelled: Callable[[], bool] = lambda: False, width: int = BEAM_WIDTH) -> Par | None:
    """The best line found from a round's opening state, or None if cancelled."""
    hand, stock = (bytes(map(DECK.index, cards)) for cards in (start.held, start.stock))
    unplayed = _Unplayed(_bits(hand), _Stock(stock))
    beam: list[_Node] = [
        (0.0, 0, unplayed, hand, (_EMPTY,) * len(DROPS), (SCORING.match_step,) * len(DROPS), None)
    ]
    best: tuple[int, _Line] = (0, None)
    while beam:
        turn = _Turn()
        for node in beam:
            if cancelled():
                return None
            turn.play_from(node)
        best = max([best, *turn.endings], key=itemgetter(0))
        beam = _most_promising(turn.nodes.values(), width)

    moves = _moves(best[1])
    points = RULES.apply_all(start._replace(timed=False), moves).tally.untimed
    return Par(points, moves, proven=points == _CEILING and start.scoring == SCORING)


class _Stock:
    """The cards to come, and the matches that they offer."""

    def __init__(self, cards: bytes) -> None:
        self.cards = cards
        self.bits = _bits(cards)
        self.eights = 0
        self.matches = 0.0
        draws_until: dict[int, int] = {}
        for draws, card in reversed(list(enumerate(cards, 1))):
            rank = _RANK[card]
            if rank == WILD_RANK:
                self.eights += 1
                self.matches -= _EIGHT_COST * (len(cards) - draws + 1)
            else:
                if rank in draws_until:
                    self.matches += _PAIR_FADE ** (draws_until[rank] - draws)
                draws_until[rank] = draws
        # By rank: the chance of a match for a card that waits in hand, or on the main drop.
        self.for_held = [0.0] * (KING + 1)
        self.for_top = [0.0] * (KING + 1)
        for rank, draws in draws_until.items():
            self.for_held[rank] = _PAIR_FADE**draws
            self.for_top[rank] = _TOP_FADE ** (draws + 1)


class _Unplayed:
    """A hand and a stock, with a guess at the matches and the 8s' bonus to be had from them."""

    __slots__ = ("cleared", "eights", "eights_points", "held", "matches", "stock")

    def __init__(self, held: int, stock: _Stock) -> None:
        self.held, self.stock = held, stock
        self.eights, self.matches = stock.eights, stock.matches
        self.cleared = not stock.cards
        for card in _cards(held):
            if _RANK[card] == WILD_RANK:
                self.eights += 1
                self.matches -= _EIGHT_COST * len(stock.cards)
            else:
                self.cleared = False
                # One card of each rank waits for the stock; the others have their match in hand.
                self.matches += 1 if (_MATCHING[card] & held) >> card + 1 else stock.for_held[_RANK[card]]
        chance = _EIGHTS_CHANCE - _EIGHTS_RISK * len(stock.cards)
        self.eights_points = chance * SCORING.held_eights_points(self.eights)


class _Turn:
    """Every way to play one more card. Of lines that reach the same cards, it keeps the most promising."""

    def __init__(self) -> None:
        self.nodes: dict[tuple[_Unplayed, int, int], _Node] = {}
        self.endings: list[tuple[int, _Line]] = []
        # Many lines share a hand and a stock, which are then one object, weighed once.
        self._stock = cache(_Stock)
        self._unplayed = cache(_Unplayed)

    def play_from(self, node: _Node) -> None:
        _, points, before, hand, tops, bonuses, line = node
        drawn, stock = before.stock.cards[:1], self._stock(before.stock.cards[1:])
        with_drawn = before.held | _bits(drawn)
        for slot, card in enumerate(hand):
            bit = 1 << card
            drops = [drop for drop, top in enumerate(tops) if _FITTING[top] & bit]
            if not drops:
                continue
            after = self._unplayed(with_drawn ^ bit, stock)
            new_hand = hand[:slot] + drawn + hand[slot + 1 :]
            for drop in drops:
                new_points, new_bonuses = points + SCORING.card, bonuses
                if _MATCHING[tops[drop]] & bit:
                    new_points += bonuses[drop]
                    new_bonuses = (*bonuses[:drop], bonuses[drop] + SCORING.match_step, *bonuses[drop + 1 :])
                new_tops = (*tops[:drop], card, *tops[drop + 1 :])
                self._reach(new_points, after, new_hand, new_tops, new_bonuses, (line, card, drop))

    def _reach(
        self,
        points: int,
        unplayed: _Unplayed,
        hand: bytes,
        tops: tuple[int, ...],
        bonuses: tuple[int, ...],
        line: _Line,
    ) -> None:
        if unplayed.cleared:
            self.endings.append((points + SCORING.clear + SCORING.held_eights_points(unplayed.eights), line))
            return
        # Bonuses grow with use, so matches belong on one drop. All three start alike: let it be the first.
        main, left, right = tops
        playable = _FITTING[main] | _FITTING[left] | _FITTING[right]
        if not playable & unplayed.held:
            if not playable & unplayed.stock.bits:
                self.endings.append((points, line))
                return
            hand, stock = _exchanged(hand, unplayed.stock.cards, playable)
            unplayed = self._unplayed(_bits(hand), self._stock(stock))

        on_top = _PAIR_FADE if _MATCHING[main] & unplayed.held else unplayed.stock.for_top[_RANK[main]]
        matches = unplayed.matches + on_top
        mean_bonus = bonuses[0] + SCORING.match_step * (abs(matches) - 1) / 2
        promise = points + matches * mean_bonus + unplayed.eights_points

        key = (unplayed, main, 1 << left | 1 << right)
        rival = self.nodes.get(key)
        if rival is None or promise > rival[0]:
            self.nodes[key] = (promise, points, unplayed, hand, tops, bonuses, line)


def _most_promising(nodes: Iterable[_Node], width: int) -> list[_Node]:
    """Whether an 8 was worth holding shows only at the end, so each number of them has room reserved."""
    reserved = [int(width * _RESERVED_SHARE)] * (len(Suit) + 1)
    unreserved = width - sum(reserved)
    beam = []
    for node in sorted(nodes, key=itemgetter(0), reverse=True):
        eights = node[2].eights
        if reserved[eights]:
            reserved[eights] -= 1
            beam.append(node)
        elif unreserved:
            unreserved -= 1
            beam.append(node)
    return beam


def _exchanged(hand: bytes, stock: bytes, playable: int) -> tuple[bytes, bytes]:
    while not playable & _bits(hand):
        cards = stock + hand
        hand, stock = cards[:HAND_SIZE], cards[HAND_SIZE:]
    return hand, stock


def _bits(cards: bytes) -> int:
    return sum(1 << card for card in cards)


def _cards(bits: int) -> Iterator[int]:
    while bits:
        card = bits.bit_length() - 1
        bits ^= 1 << card
        yield card


def _moves(line: _Line) -> tuple[Move, ...]:
    moves = []
    while line:
        line, card, drop = line
        moves.append(Move(DECK[card], DROPS[drop]))
    return tuple(reversed(moves))
