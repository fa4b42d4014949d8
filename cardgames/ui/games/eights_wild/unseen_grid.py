"""Draws the cards that are still in the stock as a grid, by suit and rank."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from cardgames.core.cards import DECK, KING, Card, Suit
from cardgames.games.eights_wild.scoring import WILD_RANK
from cardgames.ui.i18n import tr
from cardgames.ui.table.art.faces import draw_rank, draw_suit
from cardgames.ui.table.art.look import GOLD, Look
from cardgames.ui.table.words import rank_name, suit_name

# Lengths are in cells. Along the ranks, the first cell holds the suit's sign.
_MARGIN = 0.3
_ALONG_RANKS, _ALONG_SUITS = 1 + KING + 2 * _MARGIN, len(Suit) + 2 * _MARGIN

_GROUND = QColor(10, 28, 22, 150)
_GROUND_OFF_THE_FELT = QColor("#17382b")
_PAPER, _WILD_PAPER = QColor("#fdfcf7"), QColor("#ffe9a8")
_SEEN_OPACITY = 0.2


class UnseenGrid(QLabel):
    """Each unseen card is a small tile, and each other is a faint rank. A screen reader reads it suit by suit.

    It is upright, with a column for each suit, whenever it is higher than it is wide.
    """

    def __init__(self) -> None:
        super().__init__()
        self.cards: frozenset[Card] = frozenset()
        self._look = Look()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(
            tr("The cards still in the stock, in no order. Faint ones have been played or are in your hand.")
        )

    @staticmethod
    def size_with(cell: float, upright: bool) -> QSize:
        size = QSize(round(cell * _ALONG_RANKS), round(cell * _ALONG_SUITS))
        return size.transposed() if upright else size

    @staticmethod
    def upright_cell(width: float, height: float) -> float:
        """The largest cell with which it fits upright in this room."""
        return min(width / _ALONG_SUITS, height / _ALONG_RANKS)

    def show_cards(self, cards: Collection[Card], look: Look) -> None:
        self.cards, self._look = frozenset(cards), look
        self.setAccessibleName(". ".join([tr("Unseen cards"), *map(self._suit_text, Suit)]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        upright = self.height() > self.width()
        across, down = (_ALONG_SUITS, _ALONG_RANKS) if upright else (_ALONG_RANKS, _ALONG_SUITS)
        cell = min(self.width() / across, self.height() / down)

        def box(suit: Suit, rank: int) -> QRectF:
            column, row = (suit, rank) if upright else (rank, suit)
            return QRectF(_MARGIN + column, _MARGIN + row, 1, 1).adjusted(0.06, 0.06, -0.06, -0.06)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - across * cell) / 2, (self.height() - down * cell) / 2)
            painter.scale(cell, cell)
            painter.setPen(QPen(QColor(GOLD), 0.1) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(_GROUND if upright else _GROUND_OFF_THE_FELT)
            painter.drawRoundedRect(QRectF(0.05, 0.05, across - 0.1, down - 0.1), 0.4, 0.4)
            painter.setPen(Qt.PenStyle.NoPen)
            for suit in Suit:
                middle = box(suit, 0).center()
                draw_suit(painter, suit, "#ffffff", middle.x(), middle.y(), 0.66)
            for card in DECK:
                self._draw_card(painter, card, box(card.suit, card.rank))

    def _draw_card(self, painter: QPainter, card: Card, box: QRectF) -> None:
        is_unseen, height = card in self.cards, 0.52
        painter.setOpacity(1 if is_unseen else _SEEN_OPACITY)
        if is_unseen:
            painter.setBrush(_WILD_PAPER if card.rank == WILD_RANK else _PAPER)
            painter.drawRoundedRect(box, 0.15, 0.15)
        ink = self._look.ink(card.suit) if is_unseen else "#ffffff"
        width = height * (1.06 if card.rank == 10 else 0.8)
        draw_rank(
            painter, card.rank, ink, box.center().x() - width / 2, box.center().y() - height / 2, height
        )

    def _suit_text(self, suit: Suit) -> str:
        ranks = ", ".join(rank_name(card.rank) for card in sorted(self.cards) if card.suit == suit)
        return f"{suit_name(suit)}: {ranks or tr('none')}"
