"""The score, the way to the bonus round and the score to beat. A play redraws only the figures that it changes."""

from PySide6.QtCore import QRectF, Qt

from cardgames.games.eights_wild.scoring import REGULAR_ROUNDS, WILD_RANK
from cardgames.games.eights_wild.state import State
from cardgames.ui.games.eights_wild import gauges, words
from cardgames.ui.i18n import number, tr
from cardgames.ui.table.art.look import GOLD
from cardgames.ui.table.gauge import Gauge

_CENTRED = Qt.AlignmentFlag.AlignHCenter


class ScoreCard:
    """The box of figures opposite the stock. With `shows_par` it shows the simulated player's score alone."""

    def __init__(self, shows_par: bool) -> None:
        self.to_beat: int | None = None
        self._shows_par = shows_par
        self.ground, self.progress = Gauge(gauges.draw_score_card), Gauge(gauges.draw_progress)
        self.score, self.goal, self.best = (Gauge(gauges.draw_text) for _ in range(3))
        self.gauges = (self.ground, self.progress, self.score, self.goal, self.best)

    def show(self, area: QRectF, unit: int, state: State, score: int) -> None:
        needed, best = state.scoring.bonus_round_score, self.to_beat if state.timed else None
        has_goal = state.round_number <= REGULAR_ROUNDS and not self._shows_par
        # Heights are in hundredths of a card's width. The parts that show are centred on a card's 140.
        score_height, goal_height, best_height = 42, 46 if has_goal else 0, 36 if best else 0
        top = (140 - score_height - goal_height - best_height) / 2
        goal_top, best_top = top + 60, top + 50 + goal_height

        def row(down: float, height: float) -> QRectF:
            return QRectF(
                area.left() + 0.07 * unit,
                area.top() + down * unit / 100,
                area.width() - 0.14 * unit,
                height * unit / 100,
            )

        captions = [(top, tr("Par") if self._shows_par else tr("Score"))]
        if has_goal:
            captions.append((goal_top, tr("To the bonus round") if score < needed else tr("Bonus round")))
        if best:
            captions.append((best_top, tr("Score to beat")))
        self.ground.show_at(area, unit, tuple(captions))
        self.ground.setToolTip(words.goal_note(state.scoring) if has_goal else "")
        self.score.show_at(row(top + 14, 28), unit, number(score), 21, "white", _CENTRED)
        shares = (round(min(1, points / needed), 2) for points in (score, score + _clear_would_pay(state)))
        self.progress.show_at(row(top + 49, 6), unit, *shares)
        self.progress.setVisible(has_goal)
        to_go = number(needed - score) if score < needed else "★ " + tr("earned")
        self.goal.show_at(row(goal_top + 14, 16), unit, to_go if has_goal else "", 11.5, GOLD, _CENTRED)
        self.best.show_at(row(best_top + 14, 16), unit, number(best) if best else "", 11.5, GOLD, _CENTRED)


def _clear_would_pay(state: State) -> int:
    """What clearing the round would pay with the 8s now in hand, not counting the time left."""
    eights = sum(card.rank == WILD_RANK for card in state.held)
    return 0 if state.ending else state.scoring.clear + state.scoring.held_eights_points(eights)
