"""The gauges around 8s Wild's cards: where each stands, what it shows, and what it says on hover."""

from PySide6.QtCore import QRectF

from cardgames.core.durations import clock_face
from cardgames.core.layout import TableLayout
from cardgames.core.moves import Pile
from cardgames.games.eights_wild import layout as rows
from cardgames.games.eights_wild.rules import only_eights_fit
from cardgames.games.eights_wild.scoring import REGULAR_ROUNDS, WILD_RANK, Ending
from cardgames.games.eights_wild.state import DROPS, SLOTS, STOCK, State
from cardgames.ui.games.eights_wild import gauges, words
from cardgames.ui.games.eights_wild.words import plus
from cardgames.ui.i18n import number, tr
from cardgames.ui.table.gauge import Gauge
from cardgames.ui.table.look import GOLD

DROP_KEYS = "JKL"
SHOWN_KEYS = dict(zip("12345" + DROP_KEYS, SLOTS + DROPS, strict=True))
LAST_MS = 20_000

_DRAIN_STEPS = 16
_FUSE_STEP_MS = 250


def is_urgent(state: State) -> bool:
    return state.timed and not state.ending and state.time_left <= LAST_MS


def clock_text(state: State) -> str:
    return clock_face(state.time_left + 999) if state.timed else tr("Practice: no clock")


class Dashboard:
    def __init__(self, shows_par: bool) -> None:
        self.is_live = False  # a replay has no need to alarm
        self.score_to_beat: int | None = None
        self._shows_par = shows_par
        self._layout = TableLayout(0, {}, {}, {})
        self.heading, self.dots = Gauge(gauges.draw_heading), Gauge(gauges.draw_dots)
        self.ring, self.cards_left = Gauge(gauges.draw_ring), Gauge(gauges.draw_label)
        self.fuse, self.notice = Gauge(gauges.draw_fuse), Gauge(gauges.draw_notice)
        self.score = Gauge(gauges.draw_score)
        self.bonuses = [Gauge(gauges.draw_bonus) for _ in DROPS]
        self.keys = {key: Gauge(gauges.draw_key) for key in SHOWN_KEYS}
        self.gauges = (
            *(self.heading, self.dots, self.ring, self.cards_left, self.fuse, self.notice, self.score),
            *self.bonuses,
            *self.keys.values(),
        )

    def show(self, state: State, layout: TableLayout) -> None:
        """With the same layout as before, only the clock has moved."""
        if layout is not self._layout:
            self._layout, self._only_eights = layout, only_eights_fit(state)
            self._show_cards(state)
            self.show_score(state)
        self._show_time(state)

    def show_score(self, state: State, withheld: int = 0) -> None:
        """Less the points that are yet to be counted."""
        unit, stock, score = self._layout.card_width, self._slot(STOCK), state.score - withheld
        opposite = stock.translated(2 * (self._hand.center().x() - stock.center().x()), 0)
        area, nothing = opposite.adjusted(-unit / 30, 0, unit / 30, 0), ("", "")
        if self._shows_par:
            self.score.show_at(area, unit, tr("Par"), number(score), None, nothing, nothing)
            return
        needed, goal, progress = state.scoring.bonus_round_score, nothing, None
        if state.round_number <= REGULAR_ROUNDS:
            within_reach = score + (0 if state.ending else _clear_would_pay(state))
            progress = (round(min(1, score / needed), 2), round(min(1, within_reach / needed), 2))
            to_go = (tr("To the bonus round"), number(needed - score))
            goal = (tr("Bonus round"), "★ " + tr("earned")) if score >= needed else to_go
        best = number(self.score_to_beat) if self.score_to_beat and state.timed else ""
        self.score.show_at(
            area, unit, tr("Score"), number(score), progress, goal, (tr("Score to beat"), best)
        )
        self.score.setToolTip(words.goal_note(state.scoring) if progress else "")

    @property
    def notice_area(self) -> QRectF:
        """Between the drops and the hand, where the eye is."""
        height = rows.NOTICE_ROW * self._layout.card_width
        return QRectF(self._hand.left(), self._hand.top() - height, self._hand.width(), height * 0.9)

    @property
    def _hand(self) -> QRectF:
        return self._slot(SLOTS[0]).united(self._slot(SLOTS[-1]))

    def _slot(self, pile: Pile) -> QRectF:
        return QRectF(*self._layout.slots[pile])

    def _above(self, pile: Pile) -> QRectF:
        slot, height = self._slot(pile), rows.LABEL_ROW * self._layout.card_width
        return QRectF(slot.left(), slot.top() - height, slot.width(), height)

    def _show_cards(self, state: State) -> None:
        unit, scoring = self._layout.card_width, state.scoring
        left = "" if state.ending is Ending.CLEARED else words.cards_left(state)
        self.cards_left.show_at(self._above(STOCK).adjusted(-unit / 12, 0, unit / 12, 0), unit, left)
        for gauge, pile, drop in zip(self.bonuses, DROPS, state.drops, strict=True):
            gauge.show_at(self._above(pile), unit, plus(drop.bonus), tr("Match"), drop.streak)
            gauge.setToolTip(words.bonus_note(scoring))
        eights = (
            pile for pile, card in zip(SLOTS, state.hand, strict=False) if card and card.rank == WILD_RANK
        )
        worths = {} if state.ending else dict(zip(eights, map(plus, scoring.held_eights), strict=False))
        for key, pile in SHOWN_KEYS.items():
            under = QRectF(self._slot(pile).bottomLeft(), self._slot(pile).bottomRight())
            self.keys[key].show_at(
                under.adjusted(0, 0, 0, rows.KEY_ROW * unit), unit, key, worths.get(pile, "")
            )
            self.keys[key].setToolTip(words.eights_note(scoring) if pile in worths else "")
        self.ring.setToolTip(words.ring_note(scoring))
        self.dots.setToolTip(words.dots_note(scoring))

    def _show_time(self, state: State) -> None:
        unit, scoring, urgent = self._layout.card_width, state.scoring, self.is_live and is_urgent(state)
        colour, is_bonus = gauges.URGENT if urgent else GOLD, state.round_number > REGULAR_ROUNDS
        top = self._above(STOCK).top() - rows.TIMER_ROW * unit
        heading = QRectF(self._hand.left(), top, self._hand.width(), 0.2 * unit)
        title = "★ " * is_bonus + words.round_name(state.round_number)
        clock = "" if self._shows_par else clock_text(state)
        self.heading.show_at(heading, unit, title, GOLD if is_bonus else "white", clock, state.timed)

        dots = scoring.dots(state.time_left)
        in_last_dot = state.time_left - (dots - 1) * scoring.dot_ms
        draining = -(-in_last_dot * _DRAIN_STEPS // scoring.dot_ms) / _DRAIN_STEPS
        self.dots.show_at(heading.translated(0, 0.21 * unit), unit, dots, draining, scoring.dot_count, colour)
        self.dots.setVisible(state.timed)

        card = self._layout.places[state.stock[0]] if state.stock else self._layout.slots[STOCK]
        ring = QRectF(card.x + 0.14 * unit, card.y + 0.34 * unit, 0.72 * unit, 0.72 * unit)
        speed = plus(scoring.speed_points(state.ring_left))
        self.ring.show_at(ring, unit, state.ring_left / scoring.ring_ms, speed, colour)
        self.ring.setVisible(state.timed and not state.ending)

        self.fuse.setVisible(urgent)
        if urgent:
            left = -(-state.time_left // _FUSE_STEP_MS) * _FUSE_STEP_MS
            self.fuse.show_at(self.notice_area, unit, left / LAST_MS, left % 1000 == 0)
        seconds = number(-(-state.time_left // 1000)) if urgent else ""
        notice = tr("Only an 8 fits") if self._only_eights else seconds
        self.notice.setVisible(bool(notice))
        if notice:
            self.notice.show_at(self.notice_area.adjusted(unit, 0, -unit, 0), unit, notice, colour)


def _clear_would_pay(state: State) -> int:
    """Time aside, with the 8s that are in hand."""
    eights = sum(card.rank == WILD_RANK for card in state.held)
    return state.scoring.clear + state.scoring.held_eights_points(eights)
