"""The review's timeline: a graph of the moves still needed, with a mark on each move that cost some."""

from collections.abc import Mapping, Sequence
from math import inf

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardgames.games.eight_off.coach.known_lines import MovesNeeded
from cardgames.games.eight_off.coach.move_costs import Cost
from cardgames.games.eight_off.solver.verdict import Verdict
from cardgames.ui.i18n import tr
from cardgames.ui.widgets.theme import colours, rem
from cardgames.ui.widgets.timeline import Timeline

_FOOT = 8


class Graph(Timeline):
    def __init__(self, moments: int, height: int) -> None:
        super().__init__(moments, height)
        self.setToolTip(
            tr(
                "The moves still needed. Green: a best move. +n: moves wasted. "
                "Cross: the win thrown away. Dashed: not proven yet."
            )
        )
        self.show_figures([None] * moments, {})

    def show_figures(self, needed: Sequence[MovesNeeded | None], costs: Mapping[int, Cost]) -> None:
        self._needed, self._costs = needed, costs
        self._most = max([1, *(each.moves for each in needed if each and each.moves)])
        self.update()

    def point_of(self, moment: int) -> QPointF:
        """A position that is lost lies along the top, and one that is not known yet in the middle."""
        needed, top = self._needed[moment], rem(1.2)
        share = 0.5 if needed is None else 1 if needed.moves is None else needed.moves / self._most * 0.9
        return QPointF(
            super().point_of(moment).x(), self.height() - _FOOT - (self.height() - _FOOT - top) * share
        )

    def pen_of(self, at: int) -> QPen:
        """The pen for the stretch from this moment to the next. Only a move proven best is green."""
        scheme, cost, after = colours(), self._costs.get(at), self._needed[at + 1]
        if after and after.verdict is Verdict.LOST:
            colour, style = scheme.danger, Qt.PenStyle.SolidLine if cost else Qt.PenStyle.DotLine
        elif cost and cost.proven:
            colour, style = scheme.gold if cost.moves else scheme.accent, Qt.PenStyle.SolidLine
        else:
            # If both ends are proven and yet there is no cost, this was an undo and not a move.
            is_known = all(each and each.proven for each in self._needed[at : at + 2])
            colour, style = scheme.disabled, Qt.PenStyle.SolidLine if is_known else Qt.PenStyle.DashLine
        return QPen(QColor(colour), 2.6, style, Qt.PenCapStyle.RoundCap)

    def draw_track(self, painter: QPainter) -> None:
        floor = self.height() - _FOOT
        painter.setPen(QColor(colours().line))
        painter.drawLine(QLineF(self.point_of(0).x(), floor, self.point_of(self.maximum()).x(), floor))
        for at in range(self.maximum()):
            painter.setPen(self.pen_of(at))
            painter.drawLine(self.point_of(at), self.point_of(at + 1))
        font = painter.font()
        font.setPixelSize(rem(0.82))
        font.setBold(True)
        painter.setFont(font)
        taken: list[QRectF] = []
        for at, cost in sorted(self._costs.items(), key=lambda each: -each[1].moves):
            text = "✗" if cost.moves == inf else f"{'+' if cost.proven else '≈'}{cost.moves}"
            box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 4, rem(1))
            ends = self.point_of(at), self.point_of(at + 1)
            box.moveCenter(QPointF((ends[0].x() + ends[1].x()) / 2, min(end.y() for end in ends) - rem(0.7)))
            # Where marks would overlap, only the costliest is written.
            if cost.moves and not any(map(box.intersects, taken)):
                taken.append(box)
                painter.setPen(self.pen_of(at).color() if cost.proven else QColor(colours().muted))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
