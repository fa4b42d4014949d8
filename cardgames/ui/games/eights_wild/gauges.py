"""The drawings around 8s Wild's cards, each for a `Gauge`. Sizes are in hundredths of a card's width."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPen

from cardgames.ui.table.art.look import GOLD, INK
from cardgames.ui.table.art.vectors import draw_shape
from cardgames.ui.table.gauge import FAINT, WHITE, font_of, write

_SHADE = QColor(0, 0, 0, 70)
_NIGHT = QColor("#141a28")
URGENT = "#ff8a63"


def draw_text(
    painter: QPainter, area: QRectF, text: str, size: float, colour: str, align: Qt.AlignmentFlag
) -> None:
    write(painter, area, text, size, QColor(colour), bold=True, align=align)


def draw_dots(painter: QPainter, area: QRectF, whole: int, count: int, colour: str) -> None:
    """The round's time as a row of `count` dots, of which `whole` are still lit."""
    for dot in range(count):
        painter.setBrush(QColor(colour) if dot < whole else _SHADE)
        painter.drawEllipse(dot_in(area, dot, count))


def dot_in(area: QRectF, dot: int, count: int, scale: float = 1) -> QRectF:
    size, margin = 12 * scale, scale / 2
    left = area.left() + margin + dot * (area.width() - size - 2 * margin) / (count - 1)
    return QRectF(left, area.center().y() - size / 2, size, size)


def draw_draining_dot(painter: QPainter, area: QRectF, disc: QRectF, share: float, colour: str) -> None:
    painter.setBrush(QColor(colour))
    painter.drawPie(disc, 90 * 16, round(360 * 16 * share))


def draw_fuse(painter: QPainter, area: QRectF, share: float, swollen: bool) -> None:
    """A bar that burns down from both ends, through a rest or through the last seconds of a round."""
    bar = QRectF(0, 0, area.width() * share, 14 if swollen else 8)
    bar.moveCenter(area.center())
    painter.setBrush(QColor(URGENT).lighter(125 if swollen else 100))
    painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2)


def draw_notice(painter: QPainter, area: QRectF, text: str, colour: str) -> None:
    width = QFontMetricsF(font_of(13, bold=True)).horizontalAdvance(text) + 22
    pill = QRectF(0, 0, min(area.width(), width), 22)
    pill.moveCenter(area.center())
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(pill, 11, 11)
    write(painter, pill.adjusted(6, 0, -6, 0), text, 13, QColor(INK), bold=True)


def draw_veil(painter: QPainter, area: QRectF) -> None:
    """Dims a card of a hand that rests. It can still be read, so that the next play can be planned."""
    painter.setBrush(QColor(20, 26, 40, 105))
    painter.drawRoundedRect(area, 7, 7)


def draw_ring_ground(painter: QPainter, area: QRectF) -> None:
    painter.setBrush(_NIGHT)
    painter.drawEllipse(area.adjusted(1, 1, -1, -1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(255, 255, 255, 45), 7))
    painter.drawEllipse(area.adjusted(8, 8, -8, -8))


def draw_ring(painter: QPainter, area: QRectF, share: float, points: str, colour: str) -> None:
    """The ring on the stock, which runs down after each play, around the points that speed still earns."""
    if share:
        painter.setPen(QPen(QColor(colour), 7, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(area.adjusted(8, 8, -8, -8), 90 * 16, round(360 * 16 * share))
    write(painter, area.adjusted(15, 0, -15, 0), points, 15, WHITE if share else FAINT, bold=True)


def draw_label(painter: QPainter, area: QRectF, text: str) -> None:
    write(painter, area, text, 11.5, FAINT)


def draw_bonus(painter: QPainter, area: QRectF, bonus: str, caption: str, streak: int) -> None:
    """What the next rank match pays here, with a star for each in the streak."""
    pill = QRectF(1, area.center().y() - 11, area.width() - 2, 22)
    painter.setBrush(QColor(GOLD) if streak else _SHADE)
    painter.drawRoundedRect(pill, 11, 11)
    left, right = pill.adjusted(8, 0, -54, 0), pill.adjusted(46, 0, -8, 0)
    write(painter, right, bonus, 12.5, QColor(INK if streak else GOLD), True, Qt.AlignmentFlag.AlignRight)
    if not streak:
        write(painter, left, caption, 10.5, FAINT, align=Qt.AlignmentFlag.AlignLeft)
    for star in range(streak):
        draw_shape(painter, "marks", "star", INK, left.left() + 6 + 12 * star, pill.center().y(), 0.13)


def draw_key(painter: QPainter, area: QRectF, key: str, worth: str = "") -> None:
    """The key of a pile. Under an 8, `worth` is what it pays if it is still in hand when the round is cleared."""
    cap = QRectF(6 if worth else area.center().x() - 8, 5, 16, 16)
    painter.setBrush(QColor(0, 0, 0, 50))
    painter.setPen(QPen(QColor(255, 255, 255, 80), 0.8))
    painter.drawRoundedRect(cap, 3.5, 3.5)
    write(painter, cap, key, 10.5, FAINT, bold=True)
    beside = QRectF(26, 5, area.width() - 32, 16)
    write(painter, beside, worth, 12.5, QColor(GOLD), bold=True, align=Qt.AlignmentFlag.AlignRight)


def draw_score_card(painter: QPainter, area: QRectF, captions: tuple[tuple[float, str], ...]) -> None:
    """The parts of the score card that a play leaves alone: the ground, and each caption at its height."""
    painter.setBrush(_SHADE)
    painter.drawRoundedRect(area, 7, 7)
    for top, caption in captions:
        write(painter, QRectF(7, top, area.width() - 14, 14), caption, 10.5, FAINT)


def draw_progress(painter: QPainter, area: QRectF, earned: float, within_reach: float) -> None:
    """The way to the bonus round: solid for the points earned, and faint for what clearing the round would add."""
    faint = QColor(GOLD)
    faint.setAlpha(90)
    for share, colour in ((1, _SHADE), (within_reach, faint), (earned, QColor(GOLD))):
        if share:
            painter.setBrush(colour)
            painter.drawRoundedRect(QRectF(0, 0, max(6, area.width() * share), area.height()), 3, 3)


def draw_prize(painter: QPainter, area: QRectF, points: str, stars: int) -> None:
    """The gold card that an 8 turns into when it was kept to the end of the round."""
    gilt = QLinearGradient(area.topLeft(), area.bottomRight())
    for stop, colour in ((0, "#fff0b8"), (0.55, GOLD), (1, "#dc9c22")):
        gilt.setColorAt(stop, QColor(colour))
    painter.setBrush(gilt)
    painter.setPen(QPen(QColor("#8a5f0c"), 1))
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(area.adjusted(5, 5, -5, -5), 4, 4)
    write(painter, QRectF(0, 12, area.width(), 58), "8", 54, QColor(INK), bold=True)
    write(painter, QRectF(10, 74, area.width() - 20, 24), points, 18, QColor(INK), bold=True)
    for star in range(stars):
        draw_shape(painter, "marks", "star", INK, area.center().x() + 16 * star - 8 * (stars - 1), 114, 0.15)
