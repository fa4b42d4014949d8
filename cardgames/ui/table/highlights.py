"""What is marked on the table: targets, the selection, the focus, a hint and its arrow."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPainterPathStroker, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsPathItem

from cardgames.core.cards import Card
from cardgames.core.moves import Move, Pile
from cardgames.ui.table.art.look import HINT, INK, RED
from cardgames.ui.table.art.pixmaps import Mark
from cardgames.ui.table.scene import TableScene
from cardgames.ui.table.sprite import GAUGE_Z, Sprite


class Highlights:
    """Holds what is marked, and draws it. Set the attributes, then call `refresh`.

    A new state clears everything but the keyboard's focus.
    """

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self.targets: list[Pile] = []  # the piles that would take the card being held
        self.selected: Card | None = None
        self.focus: Pile | None = None  # the pile that the arrow keys have reached
        self.focused_card: Card | None = None  # only a screen reader can focus a card within that pile
        self.pointed_at: Card | None = None
        self.hint: Move | None = None
        self.named: Sequence[Card] = ()  # the cards that the coach is speaking of
        self._mistake: Move | None = None
        self._mistake_arrow = _arrow_item(scene, RED, INK, Qt.PenStyle.DotLine)
        self._hint_arrow = _arrow_item(scene, HINT, "#ffffff", Qt.PenStyle.SolidLine)
        scene.stateShown.connect(self._forget)
        scene.rearranged.connect(self.refresh)

    def show_hint(
        self, move: Move | None, instead_of: Move | None = None, named: Sequence[Card] = ()
    ) -> None:
        """Mark the move, the mistake that it would replace, and the cards that are named.

        Two arrows would share a lane, so the mistake has one only while there is no move.
        """
        self.hint, self._mistake, self.named = move, instead_of, named
        self.refresh()

    def refresh(self) -> None:
        scene = self._scene
        marks: dict[Sprite, Mark] = defaultdict(lambda: Mark.NONE)
        if scene.state is not None and not scene.covered:
            annotation = scene.presenter.annotate(scene.state, self.selected or self.pointed_at)
            for card, mark in annotation.marks.items():
                marks[scene.sprites[card]] = mark
            for pile in self.targets:
                marks[self._top_of(pile)] |= Mark.TARGET
            if self.selected:
                marks[scene.sprites[self.selected]] |= Mark.SELECTED
            if self.focus in scene.piles:
                focused = scene.sprites[self.focused_card] if self.focused_card else self._top_of(self.focus)
                marks[focused] |= Mark.FOCUS
            for card in self.named:
                marks[scene.sprites[card]] |= Mark.HINTED
            if self.hint:
                marks[scene.sprites[self.hint.card]] |= Mark.HINTED
                marks[self._top_of(self.hint.to)] |= Mark.HINTED
            if self._mistake:
                sprite = scene.sprites[self._mistake.card]
                is_also_hinted = self.hint and self.hint.card == self._mistake.card
                wrong = self._top_of(self._mistake.to) if is_also_hinted else sprite
                marks[wrong] = marks[wrong] & ~Mark.HINTED | Mark.MISTAKE
        for sprite in (*scene.sprites.values(), *scene.slots.values()):
            sprite.set_marks(marks[sprite])
        mistake = None if self.hint else self._mistake
        for item, move in ((self._hint_arrow, self.hint), (self._mistake_arrow, mistake)):
            item.setPath(self._path_of(move) if move else QPainterPath())

    def _forget(self) -> None:
        self.targets, self.named = [], ()
        self.selected = self.focused_card = self.pointed_at = self.hint = self._mistake = None

    def _top_of(self, pile: Pile) -> Sprite:
        top = self._scene.top_card(pile)
        return self._scene.sprites[top] if top else self._scene.slots[pile]

    def _path_of(self, move: Move) -> QPainterPath:
        layout, top = self._scene.layout, self._scene.top_card(move.to)
        target = layout.box_of(top) if top else layout.slots[move.to]
        return _arrow(
            self._scene.presenter.route(layout, layout.box_of(move.card), target), layout.card_width
        )


def _arrow_item(scene: TableScene, colour: str, edge_colour: str, edge: Qt.PenStyle) -> QGraphicsPathItem:
    item = QGraphicsPathItem()
    item.setZValue(GAUGE_Z)
    item.setOpacity(0.9)
    item.setBrush(QColor(colour))
    item.setPen(QPen(QColor(edge_colour), 1.5, edge, j=Qt.PenJoinStyle.RoundJoin))
    scene.addItem(item)
    return item


def _arrow(route: list[tuple[float, float]], size: float) -> QPainterPath:
    """The outline of an arrow along the route, with rounded corners. `size` is a card's width."""
    points = [QPointF(*point) for point, _ in groupby(route)]
    tip = points[-1]

    def toward(start: QPointF, end: QPointF, distance: float, turn: float = 0) -> QPointF:
        return QLineF.fromPolar(distance, QLineF(start, end).angle() + turn).translated(start).p2()

    line = QPainterPath(points[0])
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        radius = min(size * 0.1, QLineF(before, corner).length() / 2, QLineF(corner, after).length() / 2)
        line.lineTo(toward(corner, before, radius))
        line.quadTo(corner, toward(corner, after, radius))
    line.lineTo(toward(tip, points[-2], size * 0.2))
    stroker = QPainterPathStroker()
    stroker.setWidth(size * 0.06)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setCurveThreshold(0.02)
    head = QPainterPath()
    head.addPolygon(QPolygonF([tip, *(toward(tip, points[-2], size * 0.3, turn) for turn in (26, -26)), tip]))
    return stroker.createStroke(line).united(head)
