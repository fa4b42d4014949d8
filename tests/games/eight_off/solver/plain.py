"""A plain search over single moves, which shares no code or encoding with the solver.

A card is 16 × suit + rank, so its parent is the next number. A position is the set of columns that hold
cards, each as bytes; the set of cards in cells; and the set of cards that the foundations need next.
"""

KING = 13


def winnable(state, cells):
    return any(not columns and not held for columns, held, _ in reachable(state, cells))


def reachable(state, cells):
    start = position_of(state)
    seen, stack = {start}, [start]
    while stack:
        yield (before := stack.pop())
        for position in next_positions(*before, cells):
            if position not in seen:
                seen.add(position)
                stack.append(position)


def position_of(state):
    return (
        frozenset(bytes(map(number, column)) for column in state.columns if column),
        frozenset(number(card) for card in state.cells if card),
        frozenset(16 * suit + rank + 1 for suit, rank in enumerate(state.homes)),
    )


def number(card):
    return 16 * card.suit + card.rank


def next_positions(columns, held, needed, cells):
    ending_in = {column[-1]: column for column in columns}

    def without(card):
        if card in held:
            return columns, held - {card}
        column = ending_in[card]
        return (columns - {column} | {column[:-1]}) - {b""}, held

    movable = [*held, *ending_in]
    for card in needed.intersection(movable):  # going home is always safe, so nothing else needs trying
        return [(*without(card), needed - {card} | {card + 1})]

    positions = []
    for card in movable:
        if card not in held and len(held) < cells:
            positions.append((without(card)[0], held | {card}, needed))
        if card + 1 in ending_in:
            rest, others = without(card)
            parent = ending_in[card + 1]
            positions.append((rest - {parent} | {parent + bytes([card])}, others, needed))
        if card % 16 == KING and len(columns) < 8:
            rest, others = without(card)
            positions.append((rest | {bytes([card])}, others, needed))
    return positions
