"""How to play each game, and the keys."""

from collections.abc import Iterable, Mapping
from html import escape

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from cardgames.ui.base.commands import Command
from cardgames.ui.base.game_ui import GameUis
from cardgames.ui.i18n import tr
from cardgames.ui.widgets.builders import Choice, column
from cardgames.ui.widgets.dialog import Dialog
from cardgames.ui.widgets.theme import rem


def show(parent: QWidget, games: GameUis, commands: Iterable[Command], topic: str) -> None:
    """`topic` is a game's id, or "keys"."""
    dialog, tabs = Dialog(parent, tr("How to play")), QTabWidget()
    pages = {game_id: (ui.game.name, _sections(ui.help().sections)) for game_id, ui in games.items()}
    pages["keys"] = tr("Keys"), _keys(games, commands)
    for title, html in pages.values():
        browser = QTextBrowser()
        browser.setAccessibleName(title)
        browser.setTabChangesFocus(True)
        browser.document().setDocumentMargin(16)
        browser.document().setIndentWidth(18)
        browser.setHtml(html)
        tabs.addTab(browser, title)
    tabs.setCurrentIndex(list(pages).index(topic))
    dialog.add_buttons(Choice(tr("Close")))
    dialog.open_with(column(tabs), focus=tabs.currentWidget(), size=QSize(rem(50), rem(50)))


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

    def rows(keys: Mapping[str, str]) -> str:
        cells = (
            f'<td width="{rem(12)}"><b>{escape(key)}</b></td><td>{escape(text)}</td>'
            for key, text in keys.items()
        )
        return "".join(f"<tr>{each}</tr>" for each in cells)

    return "".join(
        f'<h3>{escape(title)}</h3><table cellpadding="2">{rows(keys)}</table>'
        for title, keys in groups.items()
    )
