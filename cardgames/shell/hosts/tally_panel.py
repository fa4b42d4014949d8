"""The itemised tally that ends a round of 8s Wild, with a column for each round so far."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout

from cardgames.games.eights_wild import scoring
from cardgames.games.eights_wild.par import Par
from cardgames.games.eights_wild.scoring import Ending
from cardgames.games.eights_wild.state import State
from cardgames.i18n import number, tr
from cardgames.scene.tables.eights_wild import round_name
from cardgames.shell.names import NOTHING, point_sources
from cardgames.shell.widgets import STRETCH, Choice, buttons, column, grid_of, label, row, rule


def tally_panel(
    state: State, pars: Mapping[int, Par], place: int | None, choices: Sequence[Choice]
) -> tuple[QLayout, str]:
    """`pars` are by round number, and `place` is the final score's among the best."""
    ending = {
        Ending.CLEARED: tr("Cleared!"),
        Ending.TIME_UP: tr("Time is up"),
        Ending.STUCK: tr("No card fits"),
        None: "",
    }[state.ending]
    score = number(state.score)
    if state.another_round:
        title, news = ending, _outlook(state)
    else:
        title, news = (
            tr("Final score: {score}", score=score),
            " · ".join(filter(None, (ending, _place_text(place)))),
        )
    content = column(
        label(title, "title", centred=True),
        label(news, "praise", wrap=True, centred=True),
        2,
        _table(state, pars),
        label(tr("Par knew the order of the stock, and leaves speed and time aside."), "note", wrap=True),
        4,
        row(STRETCH, *buttons(choices), STRETCH),
        spacing=4,
    )
    return content, f"{title} {news} {round_name(state.round_number)}: {number(state.tally.total)}"


def _outlook(state: State) -> str:
    if state.round_number == scoring.REGULAR_ROUNDS:
        return tr("{score} points: you have earned the bonus round", score=number(state.score))
    missing = scoring.BONUS_ROUND_SCORE - state.score
    if missing > 0:
        return tr("{points} more in round 2 earns the bonus round", points=number(missing))
    return tr("The bonus round is already yours")


def _place_text(place: int | None) -> str:
    if place is None:
        return tr("Practice is not counted")
    return (
        "★ " + tr("Your best score")
        if place == 1
        else tr("Number {place} among your scores", place=number(place))
    )


def _table(state: State, pars: Mapping[int, Par]) -> QGridLayout:
    grid = grid_of(22, 2)
    grid.setColumnStretch(0, 1)
    rounds = range(1, state.round_number + 1)

    def add(caption: str, cells: Iterable[str], role: str = "") -> None:
        line = grid.rowCount()
        grid.addWidget(label(caption, role), line, 0)
        for at, cell in enumerate(cells, start=1):
            grid.addWidget(label(cell, role), line, at, Qt.AlignmentFlag.AlignRight)

    def add_rule() -> None:
        grid.addWidget(rule(), grid.rowCount(), 0, 1, -1)

    add("", map(round_name, rounds), "muted")
    for source, caption in point_sources().items():
        if state.timed or source not in ("speed", "time"):
            points = (getattr(tally, source) for tally in state.tallies)
            add(caption, (number(each) if each else NOTHING for each in points))
    add_rule()
    add(tr("Total"), (number(tally.total) for tally in state.tallies), "strong")
    grid.setRowMinimumHeight(grid.rowCount(), 6)
    add(tr("You, without speed and time"), (number(tally.untimed) for tally in state.tallies), "muted")
    proven = all(at in pars and pars[at].proven for at in rounds)
    caption = tr("Par (proven best)") if proven else tr("Par (best found)")
    # The player's own line is one that was found.
    best = (max(pars[at].points, state.tallies[at - 1].untimed) if at in pars else None for at in rounds)
    add(caption, ("…" if points is None else number(points) for points in best), "muted")
    return grid
