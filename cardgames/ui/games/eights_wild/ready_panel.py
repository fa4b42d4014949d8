"""The panel before the clock starts. The first time, and after that on request, it explains the table's marks."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from cardgames.games.eights_wild.scoring import Scoring
from cardgames.ui.games.eights_wild import gauges, options, words
from cardgames.ui.i18n import tr
from cardgames.ui.play.preferences import Preferences
from cardgames.ui.table.art.look import FELTS, GOLD
from cardgames.ui.widgets.builders import STRETCH, Choice, buttons, column, grid_of, label, link, row
from cardgames.ui.widgets.controls import setting_switch
from cardgames.ui.widgets.table_page import Panel
from cardgames.ui.widgets.theme import rem


def ready_panel(
    scoring: Scoring, preferences: Preferences, choices: Sequence[Choice], explain: Callable[[], None] | None
) -> Panel:
    """If `explain` is given, the panel has a link that calls it, instead of the explanation."""
    title = tr("Ready?")
    text = tr("Play every card onto a drop, by suit or rank. An 8 goes on anything.")
    if explain:
        marks, notes = row(STRETCH, link(Choice(tr("How it scores"), explain)), STRETCH), []
    else:
        notes = [
            note(scoring) for note in (words.ring_note, words.dots_note, words.bonus_note, words.eights_note)
        ]
        marks = column(_legend(scoring, notes, FELTS[preferences.now.table][1]))
    pace = row(STRETCH, setting_switch(preferences, "relaxed", options.relaxed_text()), STRETCH)
    content = column(
        label(title, "title", centred=True),
        label(text, "muted", wrap=True, centred=True),
        marks,
        pace,
        spacing=6,
    )
    return Panel(content, buttons(choices), "\n".join((title, text, *notes)))


def _legend(scoring: Scoring, notes: Sequence[str], felt: str) -> QLayout:
    speed = words.plus(scoring.speed_points(scoring.ring_ms * 7 // 10))
    samples = (
        _Sample(felt, (72, 72), _draw_whole_ring, 0.7, speed, GOLD),
        _Sample(felt, (84, 22), gauges.draw_dots, 3, 5, GOLD),
        _Sample(felt, (100, 26), gauges.draw_bonus, words.plus(scoring.match_step), tr("Match"), 0),
        _Sample(felt, (100, 26), gauges.draw_key, "1", words.plus(scoring.held_eights[0])),
    )
    grid = grid_of(14, 4)
    for at, (sample, note) in enumerate(zip(samples, notes, strict=True)):
        text = label(note, wrap=True)
        text.setMinimumWidth(rem(33))
        grid.addWidget(sample, at, 0)
        grid.addWidget(text, at, 1)
    return grid


def _draw_whole_ring(painter: QPainter, area: QRectF, *values: Any) -> None:
    gauges.draw_ring_ground(painter, area)
    gauges.draw_ring(painter, area, *values)


class _Sample(QWidget):
    """A gauge on a patch of felt."""

    def __init__(self, felt: str, size: tuple[int, int], draw: Callable[..., None], *values: Any) -> None:
        super().__init__()
        self._felt, self._area, self._draw, self._values = felt, QRectF(0, 0, *size), draw, values
        self.setMinimumSize(rem(8.4), rem(3.6 if size[0] == size[1] else 2.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self._area
        scale = min((self.width() - 10) / area.width(), (self.height() - 4) / area.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._felt))
            painter.drawRoundedRect(self.rect(), 8, 8)
            painter.translate(QRectF(self.rect()).center() - area.center() * scale)
            painter.scale(scale, scale)
            self._draw(painter, area, *self._values)
