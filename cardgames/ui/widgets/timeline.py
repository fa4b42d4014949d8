"""A game from end to end. Where it was lost the line turns thin and dashed, and a cross marks each mistake."""

from collections.abc import Collection, Sequence
from itertools import groupby

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QSlider

from cardgames.ui.i18n import tr
from cardgames.ui.widgets.theme import colours

_INSET = 12
_MARK_Y, _TRACK_Y = 10, 29


class Timeline(QSlider):
    def __init__(self, moments: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setMaximum(moments - 1)
        self.setAccessibleName(tr("Timeline"))
        self.setFixedHeight(42)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._lost: Sequence[bool] = [False] * moments
        self._mistakes: Collection[int] = ()

    def mark(self, lost: Sequence[bool], mistakes: Collection[int]) -> None:
        self._lost, self._mistakes = lost, mistakes
        self.update()

    def x_of(self, moment: int) -> float:
        return _INSET + (self.width() - 2 * _INSET) * moment / max(1, self.maximum())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        near = [
            at for at in self._mistakes if abs(self.x_of(at) - x) <= 9 and event.position().y() < _TRACK_Y - 8
        ]
        self.setValue(min(near or range(self.maximum() + 1), key=lambda at: abs(self.x_of(at) - x)))
        self.sliderPressed.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for lost, run in groupby(range(1, len(self._lost)), self._lost.__getitem__):
                moments = list(run)
                style = Qt.PenStyle.DotLine if lost else Qt.PenStyle.SolidLine
                colour = QColor(scheme.danger if lost else scheme.accent)
                painter.setPen(QPen(colour, 3 if lost else 6, style, Qt.PenCapStyle.RoundCap))
                painter.drawLine(
                    QLineF(self.x_of(moments[0] - 1), _TRACK_Y, self.x_of(moments[-1]), _TRACK_Y)
                )
            for x in map(self.x_of, self._mistakes):
                painter.setPen(QPen(QColor(scheme.danger), 2))
                painter.setBrush(QColor(scheme.danger))
                painter.drawLine(QLineF(x, _MARK_Y, x, _TRACK_Y))
                painter.drawEllipse(QPointF(x, _MARK_Y), 7.5, 7.5)
                painter.setPen(QPen(QColor(scheme.window), 2, c=Qt.PenCapStyle.RoundCap))
                for slope in (3, -3):
                    painter.drawLine(QLineF(x - 3, _MARK_Y - slope, x + 3, _MARK_Y + slope))
            painter.setBrush(QColor(scheme.surface))
            painter.setPen(QPen(QColor(scheme.text), 3 if self.hasFocus() else 1.5))
            painter.drawEllipse(QPointF(self.x_of(self.value()), _TRACK_Y), 7.5, 7.5)
