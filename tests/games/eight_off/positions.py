"""Generated positions, and small helpers for playing lines."""

from cardgames.core.cards import DECK, KING, Card, parse_cards
from cardgames.core.dealer import LAST_DEAL
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.state import CELL, State, dealt


def endgame(columns, cells=""):
    """A position from its columns, divided by `|`. The cards that it leaves out are home."""
    piles = [parse_cards(column) for column in columns.split("|")]
    return _state(piles + [()] * (8 - len(piles)), parse_cards(cells))


def scattered(rng):
    """Cards in any order, in uneven columns of which some may be empty. No deal need lead here."""
    cards = _highest_cards(rng, 2, 9)
    held = [cards.pop() for _ in range(rng.randint(0, 3))]
    columns = [[] for _ in range(8)]
    in_use = columns[: rng.randint(3, 8)]
    for card in cards:
        rng.choice(in_use).append(card)
    return _state(columns, held)


def crowded_kings(rng):
    """Kings with runs on them, in cells, on other cards and holding columns, and no column to spare."""
    cards = _highest_cards(rng, 5, 9)
    runs = []
    for king in [card for card in cards if card.rank == KING]:
        runs.append([Card(KING - n, king.suit) for n in range(rng.choice([1, 1, 2, 2, 3, 4]))])
    cards = [card for card in cards if not any(card in run for run in runs)]
    columns = [runs.pop() for _ in range(rng.randint(1, 2))]
    others = [[] for _ in range(8 - len(columns))]
    held = [cards.pop() for _ in range(rng.randint(0, 1))]
    # A low card under a higher one of its suit keeps a column from emptying by itself.
    for n, card in enumerate(sorted(cards, key=lambda card: card.rank + rng.uniform(0, 4))):
        (others[n] if n < len(others) else rng.choice(others)).append(card)
    for run in runs:
        if rng.random() < 0.3 and len(held) + len(run) <= 3:
            held += run
        else:
            rng.choice(others).extend(run)
    return _state(columns + others, held)


def mid_game(rng):
    """A deal after some moves at random."""
    cells = rng.randint(4, 8)
    state = dealt(rng.randint(1, LAST_DEAL))
    for _ in range(rng.randint(0, 40)):
        moves = [move for move in RULES.legal_moves(state) if move.to.kind != CELL or in_cells(state) < cells]
        if moves:
            state = RULES.apply(state, rng.choice(moves))
    return state


def in_cells(state):
    return sum(card is not None for card in state.cells)


def settled(state):
    return RULES.apply_all(state, RULES.auto_moves(state))


def wins(state, moves, cells=8):
    for move in moves:
        state = RULES.apply(state, move)
        if in_cells(state) > cells:
            return False
    return RULES.is_over(state)


def _highest_cards(rng, fewest, most):
    homes = [KING - rng.randint(fewest, most) for _ in range(4)]
    cards = [card for card in DECK if card.rank > homes[card.suit]]
    rng.shuffle(cards)
    return cards


def _state(columns, held):
    cards = [*held, *(card for column in columns for card in column)]
    homes = tuple(KING - sum(card.suit == suit for card in cards) for suit in range(4))
    return State(tuple(map(tuple, columns)), (*held, *[None] * (8 - len(held))), homes)
