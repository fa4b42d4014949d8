"""Asks for a deal's number."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from cardgames.core.dealer import FIRST_DEAL, LAST_DEAL
from cardgames.ui.i18n import number, tr
from cardgames.ui.widgets.builders import Choice, column, label, row
from cardgames.ui.widgets.dialog import Dialog

_AS_PEOPLE_WRITE = str.maketrans("", "", "#,.' \u00a0\u202f")


def parse_deal(text: str) -> int | None:
    digits = text.strip().translate(_AS_PEOPLE_WRITE)
    return int(digits) if digits.isdecimal() and FIRST_DEAL <= int(digits) <= LAST_DEAL else None


def ask(
    parent: QWidget,
    current: int | None,
    cell_choices: Mapping[int | None, str],
    chosen: Callable[[int, int | None], None],
) -> None:
    dialog = Dialog(parent, tr("Deal by number"))
    prompt = label(tr("A number from {first} to {last}:", first=FIRST_DEAL, last=number(LAST_DEAL)))
    field = QLineEdit(str(current or ""), maxLength=30)
    field.selectAll()
    prompt.setBuddy(field)
    problem = label("", "error", wrap=True)
    cells = QComboBox()
    cells.setAccessibleName(tr("Free cells"))
    for count, text in cell_choices.items():
        cells.addItem(text, count)
    deal = Choice(tr("Play"), lambda: chosen(parse_deal(field.text()) or FIRST_DEAL, cells.currentData()))
    dialog.add_buttons(deal, Choice(tr("Cancel")))

    def check() -> None:
        valid = parse_deal(field.text()) is not None
        dialog.buttons[0].setEnabled(valid)
        problem.setText("" if valid or not field.text() else tr("That is not a number in this range."))

    field.textChanged.connect(check)
    check()
    dialog.open_with(column(prompt, row(field, *[cells] * bool(cell_choices)), problem), focus=field)
