"""`cardgames stats`: reads the store, also while the game has it open, and never changes it."""

import sys
from collections.abc import Sequence
from contextlib import closing
from typing import Any, Literal

from cardgames.core.durations import clock_face
from cardgames.core.game import Query
from cardgames.games import GAMES
from cardgames.storage import export
from cardgames.storage.file import database, reading
from cardgames.storage.file.faults import FAILURES, cause
from cardgames.system.paths import data_directory


def run(form: Literal["text", "json", "csv"]) -> int:
    path = data_directory() / database.STORE_NAME
    try:
        with closing(reading.open_beside_the_window(path)) as db:

            def query(sql: str, parameters: Sequence[Any]) -> list[Any]:
                return db.execute(sql, parameters).fetchall()

            text = _for_people(query) if form == "text" else export.as_text(form, query, GAMES.values())
    except FAILURES as error:
        print(f"cardgames: cannot read {path}: {cause(error)}", file=sys.stderr)
        return 2
    sys.stdout.write(text)
    return 0


def _for_people(query: Query) -> str:
    sections = []
    for game in GAMES.values():
        figures = game.figures(query)
        labels = game.figure_labels or {key: key for key in figures}
        rows = (f"  {label:<24}{_figure(key, figures[key]):>9}\n" for key, label in labels.items())
        sections.append(f"{game.name}\n{''.join(rows)}")
    return "\n".join(sections)


def _figure(key: str, value: float | None) -> str:
    if value is None:
        return "-"
    return clock_face(value * 1000) if key.endswith("seconds") else f"{value:,}".removesuffix(".0")
