"""The panel that ends a round of 8s Wild: its points item by item, and beside them par, luck and choice."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from cardgames.core.game import Query
from cardgames.games.eights_wild.results import RoundsAnalysis
from cardgames.games.eights_wild.scoring import Ending
from cardgames.games.eights_wild.state import State
from cardgames.storage import statistics
from cardgames.ui.base.names import medal_text
from cardgames.ui.games.eights_wild import coach_words, words
from cardgames.ui.i18n import NOTHING, SEPARATOR, number, tr
from cardgames.ui.play.analyst import Analyst
from cardgames.ui.widgets.builders import (
    STRETCH,
    Choice,
    buttons,
    column,
    grid_of,
    holding,
    label,
    row,
    rule,
)
from cardgames.ui.widgets.table_page import Panel
from cardgames.ui.widgets.theme import colours

_WAITING = "…"


class TallyPanel(QWidget):
    """Shows every figure at once, unless the Finale counts them up. Par's side is filled in when it is found."""

    def __init__(
        self, state: State, analyst: Analyst[RoundsAnalysis], query: Query, choices: Sequence[Choice]
    ) -> None:
        super().__init__()
        self._state, self._analysis, self._query = state, analyst.analysis, query
        self._cells: dict[str, QLabel] = {}
        self._concluded = True
        shown = [each for each in words.point_sources() if state.timed or each not in ("speed", "time")]
        self._counted = {source: getattr(state.tally, source) for source in shown}
        self.sources = [source for source, points in self._counted.items() if points]
        """The sources of points that scored in this round, in the order of their rows."""
        title = (
            words.ending_name(state)
            if state.another_round
            else tr("Final score: {score}", score=number(state.score))
        )
        standing = (
            words.outlook(state)
            if state.another_round
            else words.standing(query, self._analysis.playthrough.record.id)
        )
        why = words.ending_note(state)
        self._verdict = label("", "muted", wrap=True, centred=True)
        content = column(
            label(title, "title", centred=True),
            *([label(why, "muted", wrap=True, centred=True)] if why else []),
            label(standing, "praise", wrap=True, centred=True),
            4,
            row(column(self._points(), STRETCH), column(self._beside_par(), STRETCH), spacing=36),
            4,
            spacing=3,
        )
        if not state.another_round:
            content.addWidget(self._verdict)
        holding(self, content)
        spoken = (
            f"{title} {why} {standing} {words.round_name(state.round_number)}: {number(state.tally.total)}"
        )
        self.panel = Panel(column(self), buttons(choices), spoken)
        analyst.learnt.connect(self._show_review)
        self._show_points()
        self._show_review()

    def count_up_from_nothing(self) -> None:
        """Blank the figures. Call it once the panel is laid out, so that it has room for them in full."""
        self._counted |= dict.fromkeys(self.sources, 0)
        self._concluded = False
        self._show_points()
        self._show_review()

    def count(self, source: str, share: float) -> None:
        """Show this share, from 0 to 1, of one source's points."""
        self._counted[source] = round(getattr(self._state.tally, source) * share / 10) * 10
        self._show_points()

    def conclude(self, share: float) -> None:
        """The counting is over, so par and the medal may be shown."""
        self._concluded = True
        self._show_review()

    def _points(self) -> QGridLayout:
        state, grid = self._state, _table(words.round_name(self._state.round_number))
        notes = words.source_notes(state)
        for source in self._counted:
            self._add(grid, source, words.point_sources()[source], notes[source])
        grid.addWidget(rule(), grid.rowCount(), 0, 1, 2)
        self._add(grid, "total", tr("Total"), "", "strong")
        if state.earlier and state.another_round:
            self._add(grid, "score", tr("Both rounds"), "", "muted")
        return grid

    def _beside_par(self) -> QGridLayout:
        grid = _table(tr("Beside par"))
        self._add(grid, "you", tr("You"), tr("Your points for cards, matches, the clear and 8s."))
        self._add(
            grid,
            "par",
            tr("Par"),
            tr("What a strong simulated player scores here, seeing only what you see."),
        )
        self._add(grid, "difference", tr("Difference"), "", "strong")
        grid.addWidget(rule(), grid.rowCount(), 0, 1, 2)
        for part, (caption, note) in coach_words.parts_of_the_difference().items():
            if part != "unplayed" or self._state.ending is Ending.TIME_UP:
                self._add(grid, part, caption, note, "muted")
        grid.addWidget(label(tr("Speed and time aside. ≈ is an estimate."), "note"), grid.rowCount(), 0, 1, 2)
        return grid

    def _add(self, grid: QGridLayout, name: str, caption: str, note: str, role: str = "") -> None:
        line, self._cells[name] = grid.rowCount(), label("", role)
        self._cells[name].setAlignment(Qt.AlignmentFlag.AlignRight)
        for at, each in enumerate((label(caption, role), self._cells[name])):
            each.setToolTip(note)
            grid.addWidget(each, line, at)

    def _show_points(self) -> None:
        total = sum(self._counted.values())
        sums = {"total": total, "score": self._state.score - self._state.tally.total + total}
        for name, points in (self._counted | sums).items():
            if name in self._cells:
                nothing = "" if name in self.sources else NOTHING  # a row still to be counted is blank
                self._cells[name].setText(number(points) if points else nothing)

    def _show_review(self) -> None:
        made = self._analysis.review_of(self._state.round_number) if self._concluded else None
        texts = dict.fromkeys(("you", "par", "difference", *coach_words.parts_of_the_difference()), _WAITING)
        if made:
            texts = coach_words.split_of(made) | {
                "you": number(made.points),
                "par": number(made.par.points),
                "difference": words.signed(made.points - made.par.points),
            }
        for name in texts.keys() & self._cells.keys():
            self._cells[name].setText(texts[name])
        self._show_verdict(self._concluded and self._analysis.is_complete)

    def _show_verdict(self, is_known: bool) -> None:
        result = statistics.result_of(self._query, self._analysis.playthrough.record.id)
        quality, medal = self._analysis.quality, result.medal if result and is_known else None
        parts = [coach_words.quality_text(quality)] if quality is not None else []
        if medal:
            parts.insert(0, "● " + medal_text(medal))
        self._verdict.setText(SEPARATOR.join(parts) if is_known else _WAITING)
        self._verdict.setToolTip(coach_words.medals_note())
        self._verdict.setStyleSheet(f"color: {getattr(colours(), medal)}; font-weight: 700" if medal else "")


def _table(heading: str) -> QGridLayout:
    """A grid with a hidden, very wide figure, so that it keeps its width while the figures count up."""
    grid, strut = grid_of(18, 3), label(f"≈ −{number(888_888)}", "strong")
    policy = strut.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    strut.setSizePolicy(policy)
    grid.addWidget(label(heading, "heading"), 0, 0)
    grid.addWidget(strut, 0, 1)
    grid.setColumnStretch(0, 1)
    strut.hide()
    return grid
