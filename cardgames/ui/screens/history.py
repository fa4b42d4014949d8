"""Every finished game, to sort and filter. Rows are read from the store only as they come into view."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTableView, QWidget

from cardgames.core.durations import clock_face
from cardgames.core.game import Query
from cardgames.core.rules import Result
from cardgames.storage import statistics
from cardgames.storage.statistics import Filter, GameResult
from cardgames.ui.base.game_ui import GameUis
from cardgames.ui.base.names import best_text, medal_text, result_names
from cardgames.ui.base.services import Services
from cardgames.ui.i18n import SEPARATOR, number, started_day, tr
from cardgames.ui.screens.history_filter import FilterBar
from cardgames.ui.widgets.builders import STRETCH, Choice, button, card, column, holding, label, row

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class Column(NamedTuple):
    title: str
    sorted_by: str
    """A field of GameResult."""
    text: Callable[[GameResult], str]
    is_figure: bool = False
    """Figures keep to the right."""


def _columns(games: GameUis) -> list[Column]:
    """The history's columns, from the left. A new one needs only a row here."""

    def game(result: GameResult) -> str:
        return games[result.game_id].game.name if result.game_id in games else result.game_id

    def grade(result: GameResult) -> str:
        return (
            games[result.game_id].grade_names().get(result.grade or 0, "") if result.game_id in games else ""
        )

    return [
        Column(tr("Date"), "started", lambda result: started_day(result.started)),
        Column(tr("Game"), "game_id", game),
        Column(tr("Result"), "result", _outcome),
        Column(tr("Grade"), "grade", grade),
        Column(tr("Deal"), "deal", _deal, is_figure=True),
        Column(tr("Time"), "milliseconds", lambda result: clock_face(result.milliseconds), is_figure=True),
        Column(tr("Moves"), "moves", lambda result: number(result.moves), is_figure=True),
        Column(tr("Score"), "score", lambda result: _number_or_blank(result.score), is_figure=True),
    ]


def _number_or_blank(figure: int | None) -> str:
    return "" if figure is None else number(figure)


def _deal(result: GameResult) -> str:
    return tr("Daily") if result.daily else str(result.deal)


def _outcome(result: GameResult) -> str:
    if result.medal:
        outcome = medal_text(result.medal)
    elif result.result == Result.WON and result.unaided:
        outcome = tr("Won unaided")
    else:
        outcome = result_names()[result.result]
    notes = []
    if result.first_try == 0:  # None, in the oldest results, means that it is not known
        notes.append(tr("later try"))
    if result.pace:
        notes.append(tr("Relaxed"))
    if result.cells:
        notes.append(tr("%Ln cell(s)", result.cells))
    return f"{outcome} ({', '.join(notes)})" if notes else outcome


class HistoryModel(QAbstractTableModel):
    """Keeps only where each result that is `wanted` stands in the store. SQL does the sorting and filtering."""

    def __init__(self, query: Query, columns: list[Column], parent: QObject) -> None:
        super().__init__(parent)
        self._query, self._columns = query, columns
        self._positions: list[int] = []
        self.wanted = Filter()
        self._result_on = lru_cache(maxsize=256)(self.result)  # Qt asks many times for each row in view

    def result(self, line: int) -> GameResult | None:
        return statistics.result_at(self._query, self._positions[line]) if line >= 0 else None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._positions)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            result = self._result_on(index.row())
            return self._columns[index.column()].text(result) if result else None
        return self._alignment(index.column()) if role == Qt.ItemDataRole.TextAlignmentRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return self._columns[section].title
        return self._alignment(section) if role == Qt.ItemDataRole.TextAlignmentRole else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.beginResetModel()
        self._positions = statistics.positions(
            self._query, self._columns[column].sorted_by, order == Qt.SortOrder.DescendingOrder, self.wanted
        )
        self._result_on.cache_clear()
        self.endResetModel()

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if self._columns[column].is_figure else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter


class _Table(QTableView):
    """A table whose columns fill its width."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_columns()

    def fit_columns(self) -> None:
        """Each column gets what its header and cells need, and an equal share of the rest."""
        header = self.horizontalHeader()
        header.setResizeContentsPrecision(0)  # the rows in view
        titles = [self.model().headerData(at, Qt.Orientation.Horizontal) for at in range(header.count())]
        needs = [
            max(header.fontMetrics().horizontalAdvance(title) + 12, self.sizeHintForColumn(at) + 4)
            for at, title in enumerate(titles)
        ]
        spare = (self.viewport().width() - sum(needs)) // len(needs)
        for at, need in enumerate(needs):
            header.resizeSection(at, need + max(0, spare))


class HistoryPage(QWidget):
    """The filters, the table, and the buttons that act on the chosen game."""

    def __init__(self, services: Services, games: GameUis, play_again: Callable[[GameResult], None]) -> None:
        super().__init__()
        self._services, self._games = services, games
        self._table = table = _Table(showGrid=False, wordWrap=False)
        self._model = HistoryModel(services.store.query, _columns(games), table)
        table.setAlternatingRowColors(True)
        table.setAccessibleName(tr("History"))
        table.setModel(self._model)
        table.setTabKeyNavigation(False)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.verticalHeader().hide()
        table.horizontalHeader().setHighlightSections(False)
        table.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        table.setSortingEnabled(True)

        review = self._on_chosen(lambda result: services.navigator.review.emit(result.id))
        self._note, self._count, filters = label("", "muted", wrap=True), label("", "muted"), FilterBar(games)
        self._actions = [
            button(Choice(tr("Copy result"), self._on_chosen(self._copy))),
            button(Choice(tr("Play again"), self._on_chosen(play_again))),
            button(Choice(tr("Review"), review), primary=True),
        ]
        foot = row(self._note, *self._actions)
        foot.setStretch(0, 1)
        holding(self, column(row(filters, STRETCH, self._count), card(column(table), 10), foot, spacing=10))
        filters.changed.connect(self._filter)
        table.selectionModel().currentChanged.connect(self._describe)
        table.activated.connect(review)
        self._model.modelReset.connect(self._choose_first)
        self._choose_first()

    def _chosen(self) -> GameResult | None:
        result = self._model.result(self._table.currentIndex().row())
        return result if result and result.game_id in self._games else None

    def _on_chosen(self, act: Callable[[GameResult], None]) -> Callable[[], None]:
        return lambda: act(result) if (result := self._chosen()) else None

    def _filter(self, wanted: Filter) -> None:
        header, self._model.wanted = self._table.horizontalHeader(), wanted
        self._model.sort(header.sortIndicatorSection(), header.sortIndicatorOrder())

    def _choose_first(self) -> None:
        self._count.setText(tr("%Ln game(s)", self._model.rowCount()))
        self._table.selectRow(0)
        self._table.fit_columns()
        self._describe()

    def _copy(self, result: GameResult) -> None:
        self._services.navigator.copyResult.emit(result.id)
        self._note.setText("✓ " + tr("Copied"))

    def _describe(self) -> None:
        result = self._chosen()
        for action in self._actions:
            action.setEnabled(result is not None)
        if result:
            mine = best_text(statistics.best_on_deal(self._services.store.query, result))
            text = SEPARATOR.join(filter(None, (tr("Deal {number}", number=result.deal), mine)))
        elif self._model.wanted != Filter():
            text = tr("No game matches.")
        else:
            text = tr("Finished games are listed here, to review or play again.")
        self._note.setText("" if self._model.rowCount() and not result else text)
