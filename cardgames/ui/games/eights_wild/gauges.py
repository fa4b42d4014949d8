"""The drawings around 8s Wild's cards. Sizes are in hundredths of a card's width."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPen

from cardgames.ui.table.gauge import FAINT, WHITE, font_of, write
from cardgames.ui.table.look import GOLD, INK
from cardgames.ui.table.vectors import draw_shape

_SHADE = QColor(0, 0, 0, 70)
_NIGHT = QColor("#141a28")
URGENT = "#ff8a63"


def draw_heading(painter: QPainter, area: QRectF, title: str, colour: str, clock: str, timed: bool) -> None:
    write(painter, area, title, 13, QColor(colour), bold=True, align=Qt.AlignmentFlag.AlignLeft)
    write(painter, area, clock, 13, WHITE, bold=timed, align=Qt.AlignmentFlag.AlignRight)


def draw_dots(painter: QPainter, area: QRectF, dots: int, draining: float, count: int, colour: str) -> None:
    """The last of the `dots` is `draining`, from 1 to 0."""
    radius = 6
    for dot in range(count):
        x = radius + 0.5 + dot * (area.width() - 2 * radius - 1) / (count - 1)
        disc = QRectF(x - radius, area.center().y() - radius, 2 * radius, 2 * radius)
        painter.setBrush(QColor(colour) if dot < dots - 1 else _SHADE)
        painter.drawEllipse(disc)
        if dot == dots - 1:
            painter.setBrush(QColor(colour))
            painter.drawPie(disc, 90 * 16, round(360 * 16 * draining))


def draw_fuse(painter: QPainter, area: QRectF, share: float, swollen: bool) -> None:
    """The last seconds. It burns down from both ends, and swells with each."""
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


def draw_ring(painter: QPainter, area: QRectF, share: float, points: str, colour: str) -> None:
    painter.setBrush(_NIGHT)
    painter.drawEllipse(area.adjusted(1, 1, -1, -1))
    track = area.adjusted(8, 8, -8, -8)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(255, 255, 255, 45), 7))
    painter.drawEllipse(track)
    if share:
        painter.setPen(QPen(QColor(colour), 7, c=Qt.PenCapStyle.RoundCap))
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


def draw_key(painter: QPainter, area: QRectF, key: str, worth: str = "") -> None:
    """Under an 8 in hand it has what that would pay at the clear."""
    cap = QRectF(6 if worth else area.center().x() - 8, 5, 16, 16)
    painter.setBrush(QColor(0, 0, 0, 50))
    painter.setPen(QPen(QColor(255, 255, 255, 80), 0.8))
    painter.drawRoundedRect(cap, 3.5, 3.5)
    write(painter, cap, key, 10.5, FAINT, bold=True)
    write(
        painter,
        QRectF(26, 5, area.width() - 32, 16),
        worth,
        12.5,
        QColor(GOLD),
        True,
        Qt.AlignmentFlag.AlignRight,
    )


def draw_score(
    painter: QPainter,
    area: QRectF,
    label: str,
    score: str,
    progress: tuple[float, float] | None,
    goal: tuple[str, str],
    to_beat: tuple[str, str],
) -> None:
    """The `progress` toward the bonus round is what is earned, and what a clear just now would make of that."""
    painter.setBrush(_SHADE)
    painter.drawRoundedRect(area, 7, 7)

    def row(top: float, height: float) -> QRectF:
        return QRectF(7, top, area.width() - 14, height)

    top = 8 if to_beat[1] else 22 if goal[1] else 48
    write(painter, row(top, 14), label, 10.5, FAINT)
    write(painter, row(top + 14, 28), score, 21, bold=True)
    if progress:
        bar, faint = row(top + 49, 6), QColor(GOLD)
        faint.setAlpha(90)
        for share, colour in ((1, _SHADE), (progress[1], faint), (progress[0], QColor(GOLD))):
            if share:
                painter.setBrush(colour)
                painter.drawRoundedRect(QRectF(bar.left(), bar.top(), max(6, bar.width() * share), 6), 3, 3)
    for at, (caption, figure) in ((top + 60, goal), (top + 96, to_beat)):
        if figure:
            write(painter, row(at, 14), caption, 10, FAINT)
            write(painter, row(at + 14, 14), figure, 11.5, QColor(GOLD), bold=True)


def draw_prize(painter: QPainter, area: QRectF, points: str, stars: int) -> None:
    """The other side of a held 8."""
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
