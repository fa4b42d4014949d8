"""A few cards on the felt, as a picture of a game."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QMouseEvent, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardgames.core.cards import parse_card
from cardgames.games import EIGHT_OFF, EIGHTS_WILD
from cardgames.scene.art import Art
from cardgames.scene.look import Look, felt_strip
from cardgames.scene.vectors import blank_pixmap, painting

DECK_SAMPLE = "deck"

# Card, and its middle in card widths from the picture's, and its turn in degrees.
_Pose = tuple[str, float, float, float]
_POSES: dict[str, list[_Pose]] = {
    EIGHT_OFF: [
        (name, x, -0.4 + 0.4 * depth, 0)
        for x, run in ((-1.16, "KS QS JS"), (0, "9D 8D 7D"), (1.16, "5C KH QH"))
        for depth, name in enumerate(run.split())
    ],
    EIGHTS_WILD: [
        (name, at * 0.52, at * at * 0.06 - 0.08, at * 10)
        for at, name in enumerate(["5S", "5H", "JC", "QD", "8S"], start=-2)
    ],
    DECK_SAMPLE: [
        (name, at * 1.14, 0, 0) for at, name in enumerate(["back", "KC", "QD", "TH", "AS"], start=-2)
    ],
}


class Picture(QWidget):
    clicked = Signal()

    def __init__(self, subject: str, look: Look) -> None:
        super().__init__()
        self._subject, self._look = subject, look
        self._drawn = QPixmap()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(70)

    def sizeHint(self) -> QSize:
        return QSize(200, 130)

    def set_look(self, look: Look) -> None:
        self._look, self._drawn = look, QPixmap()
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._drawn.size() != (fresh := blank_pixmap(self.width(), self.height(), ratio)).size():
            self._drawn = fresh
            with painting(fresh) as painter:
                self._draw(painter, ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn)

    def _draw(self, painter: QPainter, ratio: float) -> None:
        felt = QBrush(felt_strip(self._look, self.height(), ratio))
        felt.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        painter.setBrush(felt)
        painter.drawRoundedRect(QRectF(self.rect()), 9, 9)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        across, down = (6, 1.7) if self._subject == DECK_SAMPLE else (3.9, 2.55)
        unit = int(min(self.width() / across, self.height() / down))
        wild = self._subject == EIGHTS_WILD
        art = Art(unit, ratio * 2 if wild else ratio, self._look)  # a turned card needs pixels to spare
        for name, x, y, turn in _POSES[self._subject]:
            painter.save()
            painter.translate(round(self.width() / 2 + x * unit), round(self.height() / 2 + y * unit))
            painter.rotate(turn)
            corner = QPointF(-(unit // 2) - art.margin, -round(unit * 0.7) - art.margin)
            face = art.back() if name == "back" else art.face(parse_card(name), wild=wild and name[0] == "8")
            painter.drawPixmap(corner, face)
            painter.restore()
