"""The parts of a game's page of statistics."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QLayout, QWidget

from cardgames.ui.i18n import NOTHING, tr
from cardgames.ui.widgets.builders import Choice, Part, button, card, column, figure, grid_of, label, row


def summary_page(
    played: int,
    play: Choice,
    figures: Mapping[str, str],
    left: tuple[QWidget, ...],
    right: tuple[QWidget, ...],
) -> QLayout:
    """A row of figures over two columns of sections. Until a game is played, a welcome replaces the figures."""
    columns = row(spacing=12)
    for sections, share in ((left, 3), (right, 2)):
        stack = column(*sections, spacing=12)
        for at in range(max(1, len(sections) - 1)):  # the last of several keeps to its own height
            stack.setStretch(at, 1)
        columns.addLayout(stack, share)
    if played:
        head = figure_grid(figures, len(figures))
    else:
        welcome = column(
            label(tr("Your record starts with your first game"), "heading", wrap=True),
            label(tr("Every game you finish is kept here, for good."), "muted", wrap=True),
            spacing=2,
        )
        line = row(welcome, button(play, primary=True))
        line.setStretch(0, 1)
        head = card(line)
    page = column(head, columns, spacing=12)
    page.setStretch(1, 1)
    return page


def figure_grid(figures: Mapping[str, str], per_row: int) -> QWidget:
    grid = grid_of(8, 10)
    for at, (caption, value) in enumerate(figures.items()):
        grid.addLayout(figure(value, caption), at // per_row, at % per_row)
        grid.setColumnStretch(at % per_row, 1)
    return card(grid, 12)


def section(title: str, note: str, content: Part) -> QWidget:
    heading = column(label(title, "heading"), *([label(note, "note", wrap=True)] if note else []), spacing=0)
    layout = column(heading, content, spacing=10)
    layout.setStretch(1, 1)
    return card(layout)


def or_nothing(as_text: Callable[[float], str], value: float | None) -> str:
    return NOTHING if value is None else as_text(value)
