"""How 8s Wild looks, takes gestures and explains itself."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor

from cardgames.core.cards import Card
from cardgames.core.durations import clock_face
from cardgames.core.layout import TableLayout
from cardgames.core.moves import IllegalMove, Move, Pile
from cardgames.games.eights_wild import layout as rows
from cardgames.games.eights_wild import scoring
from cardgames.games.eights_wild.rules import RULES, Refusal
from cardgames.games.eights_wild.state import DROP, DROPS, SLOTS, STOCK, State
from cardgames.ui.games.eights_wild import gauges
from cardgames.ui.i18n import number, tr
from cardgames.ui.table.gauge import WHITE, Gauge, pop_up
from cardgames.ui.table.look import GOLD
from cardgames.ui.table.presenter import Presenter
from cardgames.ui.table.scene import TableScene
from cardgames.ui.table.words import card_name

_DROP_KEYS = "JKL"
_SHOWN_KEYS = dict(zip("12345" + _DROP_KEYS, SLOTS + DROPS, strict=True))
_LEFT_HAND_KEYS = dict(zip("QWE", DROPS, strict=True))
_DRAIN_STEPS = 16


def round_name(round_number: int) -> str:
    if round_number > scoring.REGULAR_ROUNDS:
        return tr("Bonus round")
    return tr("Round {number}", number=round_number)


def plus(points: int) -> str:
    return f"+{number(points)}"


class WildPresenter(Presenter[State]):
    rules = RULES
    focus_piles = SLOTS + DROPS
    repeated_clicks_count = True

    def __init__(self, shows_par: bool = False) -> None:
        self.pile_keys = {Qt.Key(ord(key)): pile for key, pile in (_SHOWN_KEYS | _LEFT_HAND_KEYS).items()}
        self.score_to_beat: int | None = None
        self.shows_par = shows_par
        self._last_drop: Pile | None = None
        self.timer = Gauge(gauges.draw_timer)
        self.ring = Gauge(gauges.draw_ring)
        self.cards_left = Gauge(gauges.draw_label)
        self.score = Gauge(gauges.draw_score)
        self.bonuses = [Gauge(gauges.draw_bonus) for _ in DROPS]
        self._keys = {key: Gauge(gauges.draw_key) for key in _SHOWN_KEYS}
        self.gauges = (
            self.timer,
            self.ring,
            self.cards_left,
            self.score,
            *self.bonuses,
            *self._keys.values(),
        )

    def lay_out(self, state: State, width: float, height: float) -> TableLayout:
        return rows.lay_out(state, width, height)

    def deal_origin(self, layout: TableLayout, width: float, height: float) -> tuple[float, float]:
        return layout.slots[STOCK][:2]

    def is_wild(self, card: Card) -> bool:
        return card.rank == scoring.WILD_RANK

    def click_move(self, state: State, card: Card) -> Move | None:
        moves = RULES.moves_of(state, card) or [Move(card, DROPS[0])]
        return moves[0] if len(moves) == 1 else None

    def pile_name(self, pile: Pile) -> str:
        if pile == STOCK:
            return tr("the stock")
        if pile.kind == DROP:
            return tr("drop {number}", number=_DROP_KEYS[pile.number])
        return tr("hand card {number}", number=pile.number + 1)

    def refusal_text(self, state: State, refusal: IllegalMove) -> str:
        card = refusal.move.card
        if refusal.reason is Refusal.ROUND_OVER:
            return tr("The round is over.")
        if refusal.reason is not Refusal.NO_MATCH:
            return tr("Play a card from your hand onto a drop.")
        top = state.drops[refusal.move.to.number].top
        if top and RULES.moves_of(state, card):
            return tr(
                "The {card} matches neither suit nor rank of the {top}.",
                card=card_name(card),
                top=card_name(top),
            )
        return tr("The {card} matches no drop in suit or rank.", card=card_name(card))

    def describe(self, state: State, pile: Pile | None) -> str:
        if pile is None:
            title, clock, *_ = self._timer_values(state)
            return f"{title}, {tr('Score')} {number(state.score)}, {clock}, {_cards_left(state)}"
        return f"{tr('Match')} {plus(state.drops[pile.number].bonus)}" if pile in DROPS else ""

    def update_gauges(self, state: State, layout: TableLayout) -> None:
        unit = layout.card_width
        stock = QRectF(*layout.slots[STOCK])
        hand = QRectF(*layout.slots[SLOTS[0]]).united(QRectF(*layout.slots[SLOTS[-1]]))

        def above(pile: Pile) -> QRectF:
            x, y = layout.slots[pile][:2]
            return QRectF(x, y - rows.LABEL_ROW * unit, unit, rows.LABEL_ROW * unit)

        timer_top = above(STOCK).top() - rows.TIMER_ROW * unit
        timer = QRectF(hand.left(), timer_top, hand.width(), rows.TIMER_ROW * unit)
        self.timer.show_at(timer, unit, *self._timer_values(state))

        top = layout.places[state.stock[0]] if state.stock else layout.slots[STOCK]
        ring = QRectF(top.x + 0.14 * unit, top.y + 0.34 * unit, 0.72 * unit, 0.72 * unit)
        speed = plus(state.scoring.speed_points(state.ring_left))
        self.ring.show_at(ring, unit, state.ring_left / state.scoring.ring_ms, speed)
        self.ring.setVisible(state.timed and not state.ending)

        left = "" if state.ending is scoring.Ending.CLEARED else _cards_left(state)
        self.cards_left.show_at(above(STOCK).adjusted(-unit / 12, 0, unit / 12, 0), unit, left)
        for gauge, pile, drop in zip(self.bonuses, DROPS, state.drops, strict=True):
            gauge.show_at(above(pile), unit, plus(drop.bonus), tr("Match"), drop.streak)
        for key, pile in _SHOWN_KEYS.items():
            box = layout.slots[pile]
            self._keys[key].show_at(QRectF(box.x, box.y + box.height, unit, rows.KEY_ROW * unit), unit, key)
        mirrored = stock.translated(2 * (hand.center().x() - stock.center().x()), 0)
        score = mirrored.adjusted(-unit / 30, 0, unit / 30, 0)
        self.score.show_at(score, unit, *self._score_values(state))

    def _score_values(self, state: State) -> tuple[object, ...]:
        if self.shows_par:
            return tr("Par"), number(state.score), None, ("", ""), ("", "")
        progress = state.score / state.scoring.bonus_round_score
        if progress >= 1:
            goal = tr("Bonus round"), tr("earned")
        else:
            goal = tr("Bonus round at"), number(state.scoring.bonus_round_score)
        best = number(self.score_to_beat) if self.score_to_beat and state.timed else ""
        return tr("Score"), number(state.score), progress, goal, (tr("Score to beat"), best)

    def _timer_values(self, state: State) -> tuple[object, ...]:
        title = round_name(state.round_number)
        if not state.timed:
            return title, "" if self.shows_par else tr("Practice: no clock"), None, 0, 0
        dots = state.scoring.dots(state.time_left)
        in_last_dot = state.time_left - (dots - 1) * state.scoring.dot_ms
        draining = -(-in_last_dot * _DRAIN_STEPS // state.scoring.dot_ms) / _DRAIN_STEPS
        return title, clock_face(state.time_left + 999), dots, draining, state.scoring.dot_count

    def show_points(self, scene: TableScene, before: State, after: State, pile: Pile) -> None:
        """Pop up what a play earned, over its drop."""
        if pile == self._last_drop:
            scene.motion.end_effects()  # or quick plays would print over each other
        self._last_drop = pile
        x, y = scene.layout.slots[pile].centre
        unit, was, now = scene.layout.card_width, before.tally, after.tally
        pop_up(scene, plus(now.cards + now.speed - was.cards - was.speed), x, y + unit * 0.52, 17, WHITE)
        if now.matches > was.matches:
            pop_up(scene, tr("Match"), x, y - unit * 0.02, 16, QColor(GOLD))
            pop_up(scene, plus(now.matches - was.matches), x, y + unit * 0.23, 26, QColor(GOLD))
        if now.exchanges > was.exchanges:
            hand, seconds = scene.layout.slots[SLOTS[len(SLOTS) // 2]], after.scoring.exchange_ms // 1000
            cost = tr("Exchange: −{seconds} s", seconds=seconds) if after.timed else tr("Exchange")
            pop_up(scene, cost, hand.centre[0], hand.y + unit * 0.02, 22, QColor(GOLD))


def _cards_left(state: State) -> str:
    return tr("%Ln card(s) left", len(state.stock) + len(state.held))
