"""The drawings around 8s Wild's cards. Sizes are in hundredths of a card's width."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardgames.ui.table.gauge import FAINT, WHITE, write
from cardgames.ui.table.look import GOLD, INK
from cardgames.ui.table.vectors import draw_shape

LOW_DOTS = 3
_SHADE = QColor(0, 0, 0, 70)
_URGENT = QColor("#ff9d7a")


def draw_timer(
    painter: QPainter, area: QRectF, title: str, clock: str, dots: int | None, draining: float, count: int
) -> None:
    """The round, the time left, and the dots, of which the last is `draining` from 1 to 0."""
    colour = _URGENT if dots is not None and dots <= LOW_DOTS else QColor(GOLD)
    heading = QRectF(0, 0, area.width(), 20)
    write(painter, heading, title, 13, bold=True, align=Qt.AlignmentFlag.AlignLeft)
    write(painter, heading, clock, 13, WHITE, bold=dots is not None, align=Qt.AlignmentFlag.AlignRight)
    if dots is None:
        return
    radius = 6
    for dot in range(count):
        centre = QPointF(radius + 0.5 + dot * (area.width() - 2 * radius - 1) / (count - 1), 31)
        painter.setBrush(_SHADE)
        painter.drawEllipse(centre, radius, radius)
        if dot < dots:
            painter.setBrush(colour)
            disc = QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius))
            if dot < dots - 1 or draining == 1:
                painter.drawEllipse(disc)
            else:
                painter.drawPie(disc, 90 * 16, round(360 * 16 * draining))


def draw_ring(painter: QPainter, area: QRectF, share: float, points: str) -> None:
    painter.setBrush(QColor("#141a28"))
    painter.drawEllipse(area.adjusted(1, 1, -1, -1))
    track = area.adjusted(8, 8, -8, -8)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(255, 255, 255, 45), 7))
    painter.drawEllipse(track)
    if share:
        painter.setPen(QPen(QColor(GOLD), 7, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(track, 90 * 16, round(360 * 16 * share))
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


def draw_key(painter: QPainter, area: QRectF, key: str) -> None:
    cap = QRectF(area.center().x() - 8, 5, 16, 16)
    painter.setBrush(QColor(0, 0, 0, 50))
    painter.setPen(QPen(QColor(255, 255, 255, 80), 0.8))
    painter.drawRoundedRect(cap, 3.5, 3.5)
    write(painter, cap, key, 10.5, FAINT, bold=True)


def draw_score(
    painter: QPainter,
    area: QRectF,
    label: str,
    score: str,
    progress: float | None,
    goal: tuple[str, str],
    to_beat: tuple[str, str],
) -> None:
    painter.setBrush(_SHADE)
    painter.drawRoundedRect(area, 7, 7)

    def row(top: float, height: float) -> QRectF:
        return QRectF(7, top, area.width() - 14, height)

    top = 8 if to_beat[1] else 22 if goal[1] else 48
    write(painter, row(top, 14), label, 10.5, FAINT)
    write(painter, row(top + 14, 28), score, 21, bold=True)
    bar = row(top + 49, 6)
    if progress is not None:
        painter.drawRoundedRect(bar, 3, 3)
    if progress:
        painter.setBrush(QColor(GOLD))
        painter.drawRoundedRect(
            QRectF(bar.left(), bar.top(), max(6, bar.width() * min(1, progress)), 6), 3, 3
        )
    for at, (caption, figure) in ((top + 60, goal), (top + 96, to_beat)):
        if figure:
            write(painter, row(at, 14), caption, 10, FAINT)
            write(painter, row(at + 14, 14), figure, 11.5, QColor(GOLD), bold=True)
