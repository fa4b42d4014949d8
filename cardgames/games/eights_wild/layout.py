"""The 8s Wild table: the timer on top, then stock, drops and score, with the hand close below."""

from cardgames.core.layout import CARD_ASPECT, MESSAGE_BAND, Box, Place, TableLayout
from cardgames.games.eights_wild.rules import RULES
from cardgames.games.eights_wild.state import DROPS, SLOTS, STOCK, State

# Heights of the rows that hold no cards, in card widths.
TIMER_ROW = 0.46
LABEL_ROW = 0.36
NOTICE_ROW = 0.4
KEY_ROW = 0.26

_LEAST_GAP, _MOST_GAP = 0.16, 0.46
_CARDS_PER_LAYER = 16


def lay_out(state: State, width: float, height: float) -> TableLayout:
    down = TIMER_ROW + LABEL_ROW + NOTICE_ROW + KEY_ROW + 2 * CARD_ASPECT + 0.1
    unit = max(10, int(min(width / (5 + 4 * _LEAST_GAP + 0.6), (height - MESSAGE_BAND) / down)))
    # On a tall table the stock and the score have a row of their own, over the drops.
    stock_row = CARD_ASPECT + LABEL_ROW + 0.14
    is_tall = unit * (down + stock_row) <= height - MESSAGE_BAND
    down += stock_row * is_tall
    card_height = unit * CARD_ASPECT
    gap = min(unit * _MOST_GAP, (width - 5.6 * unit) / 4)
    left = (width - 5 * unit - 4 * gap) / 2
    stock_top = (height - MESSAGE_BAND - unit * down) / 2 + unit * (0.1 + TIMER_ROW + LABEL_ROW)
    drops_top = stock_top + unit * stock_row * is_tall

    def slot(at: float, top: float) -> Box:
        return Box(left + at * (unit + gap), top, unit, card_height)

    slots = {STOCK: slot(1.45 * is_tall, stock_top)}
    slots |= {pile: slot(1 + pile.number, drops_top) for pile in DROPS}
    slots |= {pile: slot(pile.number, drops_top + card_height + unit * NOTICE_ROW) for pile in SLOTS}

    places = {}
    for pile, cards in RULES.piles(state).items():
        for depth, card in enumerate(cards):
            rise = depth // _CARDS_PER_LAYER * unit * 0.02 if pile == STOCK else 0
            places[card] = Place(slots[pile].x - rise, slots[pile].y - rise, depth, face_up=pile != STOCK)
    return TableLayout(unit, slots, slots, places)
