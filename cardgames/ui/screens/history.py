"""Every finished game, sortable. Rows are read from the store only as they come into view."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QTableView

from cardgames.core.durations import clock_face
from cardgames.core.game import Query
from cardgames.core.rules import Result
from cardgames.storage import statistics
from cardgames.storage.statistics import GameResult
from cardgames.ui.base.game_ui import GameUis
from cardgames.ui.base.names import best_text, medal_names
from cardgames.ui.i18n import SEPARATOR, number, started_day, tr
from cardgames.ui.widgets.builders import STRETCH, Choice, button, card, column, label, row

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
    outcomes: dict[str, str] = {
        Result.WON: tr("Won unaided") if result.unaided else tr("Won"),
        Result.LOST: tr("Lost"),
        Result.FINISHED: tr("Finished"),
        Result.ABANDONED: tr("Abandoned"),
    }
    notes = [tr("later try")] * (result.first_try == 0) + (
        [tr("%Ln cell(s)", result.cells)] if result.cells else []
    )
    outcome = (
        tr("{medal} medal", medal=medal_names()[result.medal]) if result.medal else outcomes[result.result]
    )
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
            self._query, self._fields[column], order == Qt.SortOrder.DescendingOrder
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
        """Each column gets what its header and cells need, and an equal share of the rest."""
        super().resizeEvent(event)
        header = self.horizontalHeader()
        header.setResizeContentsPrecision(0)  # the rows in view
        titles = map(header.fontMetrics().horizontalAdvance, _columns().values())
        needs = [max(title + 12, self.sizeHintForColumn(at) + 4) for at, title in enumerate(titles)]
        spare = (self.viewport().width() - sum(needs)) // len(needs)
        for at, need in enumerate(needs):
            header.resizeSection(at, need + max(0, spare))


def history_page(
    query: Query,
    games: GameUis,
    replay: Callable[[GameResult], None],
    play_again: Callable[[GameResult], None],
) -> QLayout:
    table = _Table(showGrid=False, wordWrap=False)
    table.setAlternatingRowColors(True)
    table.setAccessibleName(tr("History"))
    model = HistoryModel(query, games, table)
    table.setModel(model)
    table.setTabKeyNavigation(False)
    table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    table.verticalHeader().hide()
    header = table.horizontalHeader()
    header.setHighlightSections(False)
    header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
    table.setSortingEnabled(True)

    def chosen() -> GameResult | None:
        result = model.result(table.currentIndex().row())
        return result if result and result.game_id in games else None

    def on_chosen(act: Callable[[GameResult], None]) -> Callable[[], None]:
        return lambda: act(result) if (result := chosen()) else None

    best = label("", "muted")
    actions = [
        button(Choice(tr("Play again"), on_chosen(play_again))),
        button(Choice(tr("Replay"), on_chosen(replay)), True),
    ]

    def describe() -> None:
        result = chosen()
        for action in actions:
            action.setEnabled(result is not None)
        if result:
            mine = best_text(statistics.best_on_deal(query, result.game_id, result.deal, result.cells))
            best.setText(SEPARATOR.join(filter(None, (tr("Deal {number}", number=result.deal), mine))))
        else:
            best.setText(
                "" if model.rowCount() else tr("Finished games are listed here, to replay or play again.")
            )

    table.selectionModel().currentChanged.connect(describe)
    model.modelReset.connect(lambda: table.selectRow(0))
    table.activated.connect(on_chosen(replay))
    table.selectRow(0)
    describe()
    return column(card(column(table), 10), row(best, STRETCH, *actions), spacing=10)
