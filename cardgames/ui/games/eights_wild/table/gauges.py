"""The drawings around 8s Wild's cards, each for a `Gauge`. Sizes are in hundredths of a card's width."""

from itertools import cycle

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPen

from cardgames.ui.table.art.look import GOLD, INK
from cardgames.ui.table.art.vectors import draw_shape
from cardgames.ui.table.gauge import FAINT, WHITE, font_of, write
from cardgames.ui.widgets.medal import draw_medal

_SHADE = QColor(0, 0, 0, 70)
_NIGHT = QColor("#141a28")
URGENT = "#ff8a63"
# The stars of a garland from the top down, over and over: how far across each is, and its size.
_GARLAND = ((0.25, 0.34), (0.8, 0.17), (0.45, 0.24), (0.1, 0.13), (0.7, 0.3), (0.3, 0.15), (0.9, 0.2))
_GARLAND_STEP = 30


def draw_text(painter: QPainter, area: QRectF, text: str, size: float, align: Qt.AlignmentFlag) -> None:
    write(painter, area, text, size, bold=True, align=align)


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


def draw_ring(painter: QPainter, area: QRectF, share: float, caption: str, points: str, colour: str) -> None:
    """The ring on the stock, which runs down after each play, around the points that speed still earns."""
    if share:
        painter.setPen(QPen(QColor(colour), 7, c=Qt.PenCapStyle.RoundCap))
        painter.drawArc(area.adjusted(8, 8, -8, -8), 90 * 16, round(360 * 16 * share))
    write(painter, area.adjusted(16, 0, -16, -19), caption, 10, FAINT)
    write(painter, area.adjusted(15, 10, -15, 0), points, 15, WHITE if share else FAINT, bold=True)


def draw_label(painter: QPainter, area: QRectF, text: str) -> None:
    write(painter, area, text, 11.5, FAINT)


def draw_bonus(painter: QPainter, area: QRectF, bonus: str, caption: str, is_lit: bool) -> None:
    """What the next match pays on a drop. The highest is lit, once matches have raised it."""
    pill, side = QRectF(1, area.center().y() - 11, area.width() - 2, 22), Qt.AlignmentFlag
    painter.setBrush(QColor(GOLD) if is_lit else _SHADE)
    painter.drawRoundedRect(pill, 11, 11)
    if not bonus:
        write(painter, pill.adjusted(6, 0, -6, 0), caption, 10.5, FAINT)
        return
    figure = QFontMetricsF(font_of(12, bold=True)).horizontalAdvance(bonus)
    left, right = pill.adjusted(6, 0, -9 - figure, 0), pill.adjusted(40, 0, -6, 0)
    write(painter, left, caption, 10.5, QColor(INK) if is_lit else FAINT, align=side.AlignLeft)
    write(painter, right, bonus, 12, QColor(INK if is_lit else GOLD), True, side.AlignRight)


def draw_held_eights(painter: QPainter, area: QRectF, caption: str, points: str) -> None:
    write(painter, QRectF(0, 2, area.width(), 14), caption, 10.5, FAINT)
    write(painter, QRectF(0, 15, area.width(), 18), points, 14, QColor(GOLD), bold=True)


def draw_key(painter: QPainter, area: QRectF, key: str) -> None:
    """A keycap, seen from above: its sides, and its top with the letter."""
    sides = QRectF(area.center().x() - 11, 4, 22, 21)
    painter.setBrush(QColor("#7c8480"))
    painter.drawRoundedRect(sides, 4, 4)
    painter.setBrush(QColor("#2b3230"))
    painter.drawRoundedRect(top := sides.adjusted(2.5, 1.2, -2.5, -4.3), 2.5, 2.5)
    write(painter, top, key, 10, WHITE)


def draw_score_card(painter: QPainter, area: QRectF, caption: str, top: float, is_gilded: bool) -> None:
    """The parts of the score card that a play leaves alone: the ground, and the caption of the score."""
    painter.setBrush(_SHADE)
    if is_gilded:
        painter.setPen(QPen(_gilt(area), 3))
    painter.drawRoundedRect(area.adjusted(1.5, 1.5, -1.5, -1.5), 7, 7)
    write(painter, QRectF(7, top, area.width() - 14, 14), caption, 10.5, FAINT)


def draw_to_beat(
    painter: QPainter, area: QRectF, name: str, figure: str, note: str, medal: str | None
) -> None:
    """The figure to beat under its name, with the medal that it earns beside them."""
    left = 26 if medal else 0
    if medal:
        draw_medal(painter, QRectF(1, 0, 24, 31), medal)
    write(painter, QRectF(left, 0, area.width() - left, 14), name, 10.5, FAINT)
    write(painter, QRectF(left, 14, area.width() - left, 17), figure, 13, QColor(GOLD), bold=True)
    write(painter, QRectF(0, 34, area.width(), 14), note, 9.5, FAINT)


def draw_progress(painter: QPainter, area: QRectF, earned: float) -> None:
    """How much of the figure to beat has been scored."""
    for share, colour in ((1, _SHADE), (earned, QColor(GOLD))):
        if share:
            painter.setBrush(colour)
            painter.drawRoundedRect(QRectF(0, 0, max(6, area.width() * share), area.height()), 3, 3)


def draw_prize(painter: QPainter, area: QRectF, points: str, stars: int) -> None:
    """The gold card that an 8 turns into when it was kept to the end of the round."""
    painter.setBrush(_gilt(area))
    painter.setPen(QPen(QColor("#8a5f0c"), 1))
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(area.adjusted(5, 5, -5, -5), 4, 4)
    write(painter, QRectF(0, 12, area.width(), 58), "8", 54, QColor(INK), bold=True)
    write(painter, QRectF(10, 74, area.width() - 20, 24), points, 18, QColor(INK), bold=True)
    for star in range(stars):
        draw_shape(painter, "marks", "star", INK, area.center().x() + 16 * star - 8 * (stars - 1), 114, 0.15)


def draw_banner(painter: QPainter, area: QRectF, text: str) -> None:
    """The name of the bonus round, on gold and between two stars."""
    painter.setBrush(_gilt(area))
    painter.drawRoundedRect(area, area.height() / 2, area.height() / 2)
    write(painter, area.adjusted(24, 0, -24, 0), text, 14, QColor(INK), bold=True)
    for x in (area.left() + 14, area.right() - 14):
        draw_shape(painter, "marks", "star", INK, x, area.center().y(), 0.15)


def draw_garland(painter: QPainter, area: QRectF, mirrored: bool) -> None:
    """A fall of gold stars, for one side of the table in the bonus round."""
    scale = min(1, area.width() / 60)
    margin = 18 * scale
    for y, (across, size) in zip(range(18, int(area.height()) - 17, _GARLAND_STEP), cycle(_GARLAND)):
        x = margin + (area.width() - 2 * margin) * (1 - across if mirrored else across)
        draw_shape(painter, "marks", "star", GOLD, x, y, size * scale)


def _gilt(area: QRectF) -> QLinearGradient:
    gilt = QLinearGradient(area.topLeft(), area.bottomRight())
    for stop, colour in ((0, "#fff0b8"), (0.55, GOLD), (1, "#dc9c22")):
        gilt.setColorAt(stop, QColor(colour))
    return gilt
