"""Another deck's pictures on a card of ours, 100 units wide and 140 high. They keep their own proportions."""

from collections.abc import Mapping
from enum import Enum, auto

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from cardgames.core.cards import Card
from cardgames.core.layout import CARD_ASPECT
from cardgames.ui.table.art import faces
from cardgames.ui.table.art.faces import CARD, CORNER, DEEP_GOLD, HEAD
from cardgames.ui.table.art.look import Look
from cardgames.ui.table.art.vectors import draw_shape

FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_CARD_LIKE = (1.2, 1.75)  # height over width; a picture of another shape is mounted on our paper
_MOSTLY_IN_VIEW = 0.9  # card widths


class Tab(Enum):
    """Which part of our own index is added to a covered card.

    Many decks show no suit near the top, and some only a tiny rank.
    """

    NONE = auto()
    SUIT = auto()
    INDEX = auto()


def picture_size(aspect: float, card_width: float) -> QSize:
    """The largest that fits a card, in whole pixels."""
    width = min(card_width, card_width * CARD_ASPECT / aspect)
    return QSize(max(1, int(width)), max(1, int(width * aspect)))


class DeckFaces:
    """The rendered pictures of one deck, by card name and "back", and how to draw them on a card."""

    def __init__(self, folder: str, card_width: float, images: Mapping[str, QImage]) -> None:
        """The images were rendered for cards so many device pixels wide. At that size they are copied, not scaled."""
        self.folder, self._images = folder, images
        size, unit = next(iter(images.values())).size(), CARD.width() / card_width
        self.is_mounted = not _CARD_LIKE[0] <= size.height() / size.width() <= _CARD_LIKE[1]
        top = (card_width * CARD_ASPECT - size.height()) * 0.7 // 1 if self.is_mounted else 0
        left = (card_width - size.width()) // 2
        self._picture = QRectF(left * unit, top * unit, size.width() * unit, size.height() * unit)
        self.shape = CARD if self.is_mounted else self._picture

    def draw_back(self, painter: QPainter, look: Look) -> None:
        self._draw(painter, "back", look)

    def tab_for(self, showing: float) -> Tab:
        """`showing` is how much of the card's height is in view, in card widths."""
        if self.is_mounted or showing >= _MOSTLY_IN_VIEW:
            return Tab.NONE
        return Tab.INDEX if showing * 100 <= HEAD else Tab.SUIT

    def draw_face(
        self, painter: QPainter, card: Card, look: Look, showing: float, wild: bool = False
    ) -> None:
        self._draw(painter, str(card), look)
        if wild:
            self._draw_wild(painter)
        if self.is_mounted:
            faces.draw_index(painter, card, look, faces.index_size(showing, large=False))
        _draw_tab(painter, card, look, self.tab_for(showing))

    def _draw(self, painter: QPainter, name: str, look: Look) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self._picture, self._images[name])
        if look.dark:
            self._tint(painter, QColor(20, 16, 0, 16))

    def _draw_wild(self, painter: QPainter) -> None:
        self._tint(painter, QColor(255, 200, 50, 70))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(DEEP_GOLD), 2.4))
        painter.drawRoundedRect(self.shape.adjusted(1, 1, -1, -1), CORNER, CORNER)
        for x, y, size in ((50, 10, 0.17), (38, 8, 0.08), (62, 8, 0.08)):
            draw_shape(painter, "marks", "star", DEEP_GOLD, x, y, size)

    def _tint(self, painter: QPainter, colour: QColor) -> None:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(self.shape, colour)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)


def _draw_tab(painter: QPainter, card: Card, look: Look, tab: Tab) -> None:
    """Draw between the corners, where decks have their own indices, and high enough to show on any covered card."""
    ink, size = look.ink(card.suit), 13
    painter.setPen(QPen(QColor("#8d9290"), 0.7))
    painter.setBrush(QColor("#fffefb"))
    if tab is Tab.SUIT:
        painter.drawEllipse(QRectF(40.5, 2, 19, 19))
        faces.draw_suit(painter, card.suit, ink, 50, 11.5, size)
    elif tab is Tab.INDEX:
        painter.drawRoundedRect(QRectF(29, 1.5, 35, 18), 4, 4)
        faces.draw_rank(painter, card.rank, ink, 32 if card.rank == 10 else 34, 4, size)
        faces.draw_suit(painter, card.suit, ink, 54.5, 10.5, size)
