"""How to play each game, and the keys."""

from collections.abc import Iterable, Mapping
from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QTabWidget, QTextEdit, QWidget

from cardgames.ui.base.commands import Command
from cardgames.ui.base.game_ui import GameUis
from cardgames.ui.i18n import tr
from cardgames.ui.widgets.builders import Choice, column
from cardgames.ui.widgets.dialog import Dialog
from cardgames.ui.widgets.theme import rem

_KEY_WIDTH = 12  # in rem


def show(parent: QWidget, games: GameUis, commands: Iterable[Command], topic: str) -> None:
    """`topic` is a game's id, or "keys"."""
    dialog, tabs = Dialog(parent, tr("How to play")), QTabWidget()
    pages = {game_id: (ui.game.name, _sections(ui.help().sections)) for game_id, ui in games.items()}
    pages["keys"] = tr("Keys"), _keys(games, commands)
    for title, html in pages.values():
        tabs.addTab(_page(title, html), title)
    tabs.setCurrentIndex(list(pages).index(topic))
    dialog.add_buttons(Choice(tr("Close")))
    dialog.open_with(column(tabs), focus=tabs.currentWidget(), size=QSize(rem(50), rem(50)))


def _page(title: str, html: str) -> QTextEdit:
    """Not a QTextBrowser, which a screen reader takes for a label with nothing to read."""
    page = QTextEdit(readOnly=True, tabChangesFocus=True)
    page.setAccessibleName(title)
    if QAccessible.isActive():  # a screen reader follows the caret, line by line
        page.setTextInteractionFlags(
            page.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
    page.document().setDocumentMargin(16)
    page.document().setIndentWidth(18)
    page.setTabStopDistance(rem(_KEY_WIDTH))
    page.setHtml(html)
    return page


def _sections(sections: Mapping[str, list[str]]) -> str:
    def items(lines: list[str]) -> str:
        return "".join(f'<li style="margin-bottom: 4px">{escape(line)}</li>' for line in lines)

    return "".join(f"<h3>{escape(title)}</h3><ul>{items(lines)}</ul>" for title, lines in sections.items())


def _keys(games: GameUis, commands: Iterable[Command]) -> str:
    groups = {
        tr("Both games"): {
            "← ↑ → ↓": tr("Move the focus from pile to pile"),
            tr("Space"): tr("Pick up a card, or put it down"),
            tr("Enter"): tr("Send the card where a click would"),
            "Esc": tr("Put the card back"),
        },
        **{ui.game.name: ui.help().keys for ui in games.values()},
        tr("Menus"): {command.key_text(): command.text().rstrip("…") for command in commands if command.keys},
    }

    # Lines with a tab, and not a table, in which a screen reader's caret would go down the keys alone.
    indent = rem(_KEY_WIDTH)
    style = f"white-space: pre-wrap; margin: 2px 0 4px {indent}px; text-indent: -{indent}px"

    def rows(keys: Mapping[str, str]) -> str:
        return "".join(
            f'<p style="{style}"><b>{escape(key)}</b>\t{escape(text)}</p>' for key, text in keys.items()
        )

    return "".join(f"<h3>{escape(title)}</h3>{rows(keys)}" for title, keys in groups.items())
