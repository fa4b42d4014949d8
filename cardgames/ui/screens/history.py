"""Every finished game, to sort and filter. Rows are read from the store only as they come into view."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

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
_FIGURES = ("deal", "milliseconds", "moves", "score")


def _columns() -> dict[str, str]:
    return {
        "started": tr("Date"),
        "game_id": tr("Game"),
        "result": tr("Result"),
        "grade": tr("Grade"),
        "deal": tr("Deal"),
        "milliseconds": tr("Time"),
        "moves": tr("Moves"),
        "score": tr("Score"),
    }


def _cells(result: GameResult, games: GameUis) -> dict[str, str]:
    ui = games.get(result.game_id)
    notes = [tr("later try")] * (result.first_try == 0) + [tr("Relaxed")] * bool(result.pace)
    notes += [tr("%Ln cell(s)", result.cells)] if result.cells else []
    outcome = (
        tr("Won unaided") if result.result == Result.WON and result.unaided else result_names()[result.result]
    )
    outcome = medal_text(result.medal) if result.medal else outcome
    return {
        "started": started_day(result.started),
        "game_id": ui.game.name if ui else result.game_id,
        "result": outcome + (f" ({', '.join(notes)})" if notes else ""),
        "grade": ui.grade_names().get(result.grade or 0, "") if ui else "",
        "deal": tr("Daily") if result.daily else str(result.deal),
        "milliseconds": clock_face(result.milliseconds),
        "moves": number(result.moves),
        "score": "" if result.score is None else number(result.score),
    }


class HistoryModel(QAbstractTableModel):
    def __init__(self, query: Query, games: GameUis, parent: QObject) -> None:
        super().__init__(parent)
        self._query, self._games = query, games
        self._fields, self._titles = zip(*_columns().items(), strict=True)
        self._positions: list[int] = []
        self.wanted = Filter()
        self._cells_at = lru_cache(maxsize=256)(self._read_cells)

    def result(self, line: int) -> GameResult | None:
        return statistics.result_at(self._query, self._positions[line]) if line >= 0 else None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._positions)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._fields)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self._cells_at(index.row()).get(self._fields[index.column()])
        return self._alignment(index.column()) if role == Qt.ItemDataRole.TextAlignmentRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return self._titles[section]
        return self._alignment(section) if role == Qt.ItemDataRole.TextAlignmentRole else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.beginResetModel()
        self._positions = statistics.positions(
            self._query, self._fields[column], order == Qt.SortOrder.DescendingOrder, self.wanted
        )
        self._cells_at.cache_clear()
        self.endResetModel()

    def _read_cells(self, line: int) -> dict[str, str]:
        result = self.result(line)
        return _cells(result, self._games) if result else {}

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if self._fields[column] in _FIGURES else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter


class _Table(QTableView):
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_columns()

    def fit_columns(self) -> None:
        """Each gets what its header and cells need, and an equal share of the rest."""
        header = self.horizontalHeader()
        header.setResizeContentsPrecision(0)  # the rows in view
        titles = map(header.fontMetrics().horizontalAdvance, _columns().values())
        needs = [max(title + 12, self.sizeHintForColumn(at) + 4) for at, title in enumerate(titles)]
        spare = (self.viewport().width() - sum(needs)) // len(needs)
        for at, need in enumerate(needs):
            header.resizeSection(at, need + max(0, spare))


class HistoryPage(QWidget):
    def __init__(self, services: Services, games: GameUis, play_again: Callable[[GameResult], None]) -> None:
        super().__init__()
        self._services, self._games = services, games
        self._table = table = _Table(showGrid=False, wordWrap=False)
        self._model = HistoryModel(services.store.query, games, table)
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
