"""A game from end to end, with a knob on the moment that is shown."""

from PySide6.QtCore import QLineF, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QSlider

from cardgames.ui.i18n import tr
from cardgames.ui.widgets.theme import colours

_INSET = 12


class Timeline(QSlider):
    """A slider over the moments of a game. A subclass may draw a graph as its track."""

    def __init__(self, moments: int, height: int = 30) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setMaximum(moments - 1)
        self.setAccessibleName(tr("Timeline"))
        self._height = height
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(200, self._height)

    def point_of(self, moment: int) -> QPointF:
        return QPointF(
            _INSET + (self.width() - 2 * _INSET) * moment / max(1, self.maximum()), self.height() / 2
        )

    def draw_track(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(colours().disabled), 6, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(QLineF(self.point_of(0), self.point_of(self.maximum())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setValue(
            min(range(self.maximum() + 1), key=lambda at: abs(self.point_of(at).x() - event.position().x()))
        )
        self.sliderPressed.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw_track(painter)
            painter.setBrush(QColor(colours().surface))
            painter.setPen(QPen(QColor(colours().text), 2.5 if self.hasFocus() else 1.5))
            painter.drawEllipse(self.point_of(self.value()), 6, 6)
