"""The itemised tally that ends a round of 8s Wild, with a column for each round so far."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from cardgames.games.eights_wild import scoring
from cardgames.games.eights_wild.scoring import Ending
from cardgames.games.eights_wild.state import State
from cardgames.ui.games.eights_wild.par_finder import ParFinder
from cardgames.ui.games.eights_wild.presenter import round_name
from cardgames.ui.games.eights_wild.words import point_sources
from cardgames.ui.i18n import NOTHING, number, tr
from cardgames.ui.widgets.builders import Choice, buttons, column, grid_of, holding, label, rule


class TallyPanel(QWidget):
    def __init__(
        self, state: State, pars: ParFinder, standing: str, choices: Sequence[Choice], watch_par: Choice
    ) -> None:
        """`standing` is how a final score compares with the player's others."""
        super().__init__()
        self._pars = pars
        self._rounds = range(1, state.round_number + 1)
        self._grid = grid_of(22, 1)
        self._grid.setColumnStretch(0, 1)
        self._add_points(state)
        self._par_line = self._add_line("", ("" for _ in self._rounds), "muted")
        self.buttons = buttons([*choices, watch_par])
        title, news = _headlines(state, standing)
        self.spoken = f"{title} {news} {round_name(state.round_number)}: {number(state.tally.total)}"
        content = column(
            label(title, "title", centred=True),
            label(news, "praise", wrap=True, centred=True),
            2,
            self._grid,
            label(tr("Par knew the order of the stock, and leaves speed and time aside."), "note", wrap=True),
            spacing=4,
        )
        holding(self, content)
        pars.found.connect(self._show_pars)
        self._show_pars()

    def _add_points(self, state: State) -> None:
        self._add_line("", map(round_name, self._rounds), "muted")
        for source, caption in point_sources().items():
            if state.timed or source not in ("speed", "time"):
                points = (getattr(tally, source) for tally in state.tallies)
                self._add_line(caption, (number(each) if each else NOTHING for each in points))
        self._grid.addWidget(rule(), self._grid.rowCount(), 0, 1, -1)
        self._add_line(tr("Total"), (number(tally.total) for tally in state.tallies), "strong")
        self._grid.setRowMinimumHeight(self._grid.rowCount(), 6)
        untimed = (number(tally.untimed) for tally in state.tallies)
        self._add_line(tr("You, without speed and time"), untimed, "muted")

    def _add_line(self, caption: str, cells: Iterable[str], role: str = "") -> list[QLabel]:
        line, labels = self._grid.rowCount(), [label(text, role) for text in (caption, *cells)]
        for at, each in enumerate(labels):
            self._grid.addWidget(
                each, line, at, Qt.AlignmentFlag.AlignRight if at else Qt.AlignmentFlag.AlignLeft
            )
        return labels

    def _show_pars(self) -> None:
        caption, *cells = self._par_line
        lines = [self._pars.best(at) for at in self._rounds]
        proven = all(line and line.proven for line in lines)
        caption.setText(tr("Par (proven best)") if proven else tr("Par (best found)"))
        for cell, line in zip(cells, lines, strict=True):
            cell.setText(number(line.points) if line else "…")
        self.buttons[-1].setEnabled(lines[-1] is not None)


def _headlines(state: State, standing: str) -> tuple[str, str]:
    endings = {
        Ending.CLEARED: tr("Cleared!"),
        Ending.TIME_UP: tr("Time is up"),
        Ending.STUCK: tr("No card fits"),
    }
    ending = endings[state.ending] if state.ending else ""
    if state.another_round:
        return ending, _outlook(state)
    return tr("Final score: {score}", score=number(state.score)), f"{ending} · {standing}"


def _outlook(state: State) -> str:
    if state.round_number == scoring.REGULAR_ROUNDS:
        return tr("{score} points: you have earned the bonus round", score=number(state.score))
    missing = state.scoring.bonus_round_score - state.score
    if missing > 0:
        return tr("{points} more in round 2 earns the bonus round", points=number(missing))
    return tr("The bonus round is already yours")
