"""The gauges around 8s Wild's cards: where each stands, what it shows, and what it says on hover."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt

from cardgames.core.durations import clock_face
from cardgames.core.layout import TableLayout
from cardgames.core.moves import Pile
from cardgames.games.eights_wild import layout as rows
from cardgames.games.eights_wild.rules import only_eights_fit
from cardgames.games.eights_wild.scoring import REGULAR_ROUNDS
from cardgames.games.eights_wild.state import DROPS, SLOTS, STOCK, State
from cardgames.ui.games.eights_wild import words
from cardgames.ui.games.eights_wild.table import gauges
from cardgames.ui.games.eights_wild.table.score_card import ScoreCard
from cardgames.ui.games.eights_wild.words import plus
from cardgames.ui.i18n import number, tr
from cardgames.ui.table.art.look import GOLD
from cardgames.ui.table.gauge import Gauge

SHOWN_KEYS = dict(zip("12345JKL", SLOTS + DROPS, strict=True))
LAST_MS = 20_000  # the end of a round that is shown as urgent

_DRAIN_STEPS = 16
_FUSE_STEP_MS = 250
_REST_STEPS = 12


def is_urgent(state: State) -> bool:
    return state.timed and not state.ending and state.time_left <= LAST_MS


def clock_text(state: State) -> str:
    return clock_face(state.time_left + 999) if state.timed else tr("Practice: no clock")


class Dashboard:
    """Owns the gauges, and keeps them true to a state.

    The words are those of `gauges`: the dots count down the round, the ring on the stock counts down the
    bonus for a quick play, and the fuse burns through the last seconds, or through a rest of the hand.
    """

    def __init__(self, is_in_game: bool) -> None:
        self.is_racing = False
        """Whether the clock is running. Only then do the last seconds look urgent."""
        self.tells_of_exchange = False
        """Whether the notice says that the hand has just been exchanged."""
        self.is_in_game = is_in_game
        """False for a position that stands by itself, outside any game."""
        self._only_eights, self._dots_paid = False, 0.0
        self._layout = TableLayout(0, {}, {}, {})
        self.title, self.clock = Gauge(gauges.draw_text), Gauge(gauges.draw_text)
        self.banner = Gauge(gauges.draw_banner)
        self.garlands = [Gauge(gauges.draw_garland) for _ in range(2)]
        self.dots, self.draining = Gauge(gauges.draw_dots), Gauge(gauges.draw_draining_dot)
        self.ring_ground = Gauge(gauges.draw_ring_ground)
        self.ring, self.stock_count = Gauge(gauges.draw_ring), Gauge(gauges.draw_label)
        self.fuse, self.notice = Gauge(gauges.draw_fuse), Gauge(gauges.draw_notice)
        self.veils = [Gauge(gauges.draw_veil) for _ in SLOTS]
        self.card = ScoreCard()
        self.eights = Gauge(gauges.draw_held_eights)
        self.bonuses = [Gauge(gauges.draw_bonus) for _ in DROPS]
        self.keys = {key: Gauge(gauges.draw_key) for key in SHOWN_KEYS}
        timer, ring = (self.title, self.clock, self.dots, self.draining), (self.ring_ground, self.ring)
        labels = (self.stock_count, self.eights, self.fuse, self.notice, *self.bonuses, *self.keys.values())
        self.gauges = (*timer, *ring, *labels, *self.veils, *self.card.gauges, self.banner, *self.garlands)
        self.telltales = (self.notice, self.eights, *self.bonuses)
        """These tell of a drop's rank, of where the 8s are, or of what fits."""

    def show(self, state: State, layout: TableLayout) -> None:
        """With the same layout as before, only the clock has moved."""
        if layout is not self._layout:
            self._layout, self._only_eights = layout, only_eights_fit(state)
            self._dots_paid = self._dots_paid if state.ending else 0
            self._show_cards(state)
            self._show_round(state)
            self.show_score(state)
        self._show_time(state)

    def show_score(self, state: State, withheld: int = 0) -> None:
        """Show the score, less any points that the end of the round has yet to count up."""
        area = self._opposite(self._slot(STOCK))
        self.card.show(area, self._layout.card_width, state, state.score - withheld)

    def count_dots_down(self, state: State, share: float) -> None:
        """At a clear, the dots that are left turn into points."""
        self._dots_paid = share
        self._show_timer(state, GOLD)

    def under(self, drop: Pile | None) -> QPointF:
        """The middle of the gap between a drop, or all of them, and the hand. Text there covers no card."""
        slot = self._slot(drop or DROPS[1])
        return QPointF(slot.center().x(), (slot.bottom() + self._hand.top()) / 2)

    @property
    def _notice_area(self) -> QRectF:
        """Between the drops and the hand, where the eye is."""
        height = rows.NOTICE_ROW * self._layout.card_width
        return QRectF(self._hand.left(), self._hand.top() - height, self._hand.width(), height * 0.9)

    @property
    def _hand(self) -> QRectF:
        return self._slot(SLOTS[0]).united(self._slot(SLOTS[-1]))

    @property
    def _title_line(self) -> QRectF:
        unit, hand = self._layout.card_width, self._hand
        return QRectF(hand.left(), self._above(STOCK).top() - rows.TIMER_ROW * unit, hand.width(), 0.2 * unit)

    def _slot(self, pile: Pile) -> QRectF:
        return QRectF(*self._layout.slots[pile])

    def _opposite(self, area: QRectF) -> QRectF:
        """On the other side of the table, and a little wider."""
        wider = self._layout.card_width / 30
        across = 2 * (self._hand.center().x() - area.center().x())
        return area.translated(across, 0).adjusted(-wider, 0, wider, 0)

    def _above(self, pile: Pile, overhang: float = 0) -> QRectF:
        slot, height = self._slot(pile), rows.LABEL_ROW * self._layout.card_width
        return QRectF(slot.left() - overhang, slot.top() - height, slot.width() + 2 * overhang, height)

    def _show_cards(self, state: State) -> None:
        unit, scoring = self._layout.card_width, state.scoring
        count = words.stock_text(state) if state.stock else ""
        self.stock_count.show_at(self._above(STOCK, overhang=unit / 12), unit, count)
        highest = max(drop.bonus for drop in state.drops)
        for gauge, pile, drop in zip(self.bonuses, DROPS, state.drops, strict=True):
            caption, bonus = words.bonus_of(drop)
            is_lit = bool(bonus) and drop.bonus == highest > scoring.match_step
            gauge.show_at(self._above(pile, overhang=unit / 18), unit, bonus, caption, is_lit)
            gauge.setToolTip(words.bonus_note(scoring))
        self.eights.show_at(self._opposite(self._above(STOCK)), unit, *words.held_eights(state))
        self.eights.setToolTip(words.eights_note(scoring))
        for key, pile in SHOWN_KEYS.items():
            gauge, slot = self.keys[key], self._slot(pile)
            gauge.show_at(QRectF(slot.left(), slot.bottom(), slot.width(), rows.KEY_ROW * unit), unit, key)
            gauge.setVisible(state.ending is None)
            gauge.setToolTip(tr("Press 1 to 5 for the card, then J, K or L for the drop."))
        self.ring.setToolTip(words.ring_note(scoring))
        self.dots.setToolTip(words.dots_note(scoring))

    def _show_round(self, state: State) -> None:
        """The bonus round is dressed in gold. It all lies clear of the cards, so no play has to repaint it."""
        unit, hand, line = self._layout.card_width, self._hand, self._title_line
        name, is_bonus = words.round_name(state.round_number), state.round_number > REGULAR_ROUNDS
        title = name if self.is_in_game and not is_bonus else ""
        self.title.show_at(line.adjusted(0, 0, -3 * unit, 0), unit, title, 13, Qt.AlignmentFlag.AlignLeft)
        for gauge in (self.banner, *self.garlands):
            gauge.setVisible(is_bonus)
        if is_bonus:
            area = QRectF(line.left(), line.top() - 0.03 * unit, 2.16 * unit, 0.23 * unit)
            self.banner.show_at(area, unit, name)
            gap = 0.14 * unit  # beyond the cards' shadows
            width = max(0, min(0.9 * unit, hand.left() - gap))
            lefts = hand.left() - gap - width, hand.right() + gap
            for garland, left in zip(self.garlands, lefts, strict=True):
                area = QRectF(left, line.top(), width, hand.bottom() - line.top())
                garland.show_at(area, unit, left > hand.left())

    def _show_timer(self, state: State, colour: str) -> None:
        unit, scoring, line = self._layout.card_width, state.scoring, self._title_line
        clock = line.adjusted(line.width() - unit * (0.6 if state.timed else 3), 0, 0, 0)
        time = clock_text(state) if state.timed or self.is_in_game else ""
        self.clock.show_at(clock, unit, time, 13, Qt.AlignmentFlag.AlignRight)

        # The dot that drains is a gauge of its own, so that the row is seldom drawn.
        left = round(state.time_left * (1 - self._dots_paid))
        whole, in_last = divmod(max(0, left - 1), scoring.dot_ms)
        line = QRectF(line.translated(0, 0.21 * unit).toRect())
        self.dots.show_at(line, unit, whole, scoring.dot_count, colour)
        disc = gauges.dot_in(line, whole, scoring.dot_count, unit / 100)
        around = QRectF(disc.toAlignedRect())
        within = QRectF((disc.topLeft() - around.topLeft()) * 100 / unit, disc.size() * 100 / unit)
        share = (in_last * _DRAIN_STEPS // scoring.dot_ms + 1) / _DRAIN_STEPS
        self.draining.show_at(around, unit, within, share, colour)
        self.dots.setVisible(state.timed)
        self.draining.setVisible(state.timed and left > 0)

    def _show_time(self, state: State) -> None:
        unit, scoring, urgent = self._layout.card_width, state.scoring, self.is_racing and is_urgent(state)
        colour = gauges.URGENT if urgent else GOLD
        self._show_timer(state, colour)

        card = self._layout.places[state.stock[0]] if state.stock else self._layout.slots[STOCK]
        ring = QRectF(card.x + 0.14 * unit, card.y + 0.34 * unit, 0.72 * unit, 0.72 * unit)
        speed = plus(scoring.speed_points(state.ring_left))
        self.ring.show_at(ring, unit, state.ring_left / scoring.ring_ms, tr("Speed"), speed, colour)
        self.ring_ground.show_at(ring, unit)
        for part in (self.ring_ground, self.ring):
            part.setVisible(state.timed and not state.ending)

        is_resting = self.is_racing and state.rest_left > 0
        for veil, pile, held in zip(self.veils, SLOTS, state.hand, strict=False):
            veil.setVisible(is_resting and held is not None)
            if is_resting:
                veil.show_at(self._slot(pile), unit)
        self._show_notice(state, urgent, is_resting)

    def _show_notice(self, state: State, urgent: bool, is_resting: bool) -> None:
        unit, notice = self._layout.card_width, tr("Only an 8 fits") if self._only_eights else ""
        if self.tells_of_exchange:
            notice = words.exchange_notice(state)
        if is_resting:
            share = ceil(_REST_STEPS * state.rest_left / state.rest_ms) / _REST_STEPS
            self.fuse.show_at(self._notice_area, unit, share, False)
        elif urgent:
            left = ceil(state.time_left / _FUSE_STEP_MS) * _FUSE_STEP_MS
            self.fuse.show_at(self._notice_area, unit, left / LAST_MS, left % 1000 == 0)
            notice = notice or number(ceil(state.time_left / 1000))
        self.fuse.setVisible(urgent or is_resting)
        self.notice.setVisible(bool(notice))
        if notice:
            colour = gauges.URGENT if urgent or self.tells_of_exchange else GOLD
            self.notice.show_at(self._notice_area.adjusted(unit, 0, -unit, 0), unit, notice, colour)
