"""How to play each game, and the keys."""

from collections.abc import Iterable, Mapping
from html import escape

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from cardgames.games import EIGHT_OFF, EIGHTS_WILD
from cardgames.games.eights_wild import scoring
from cardgames.i18n import number, tr
from cardgames.shell.commands import Command
from cardgames.shell.dialogs.ask import Dialog
from cardgames.shell.names import game_name
from cardgames.shell.theme import rem
from cardgames.shell.widgets import Choice, column


def show_help(parent: QWidget, topic: str, actions: Mapping[Command | str, QAction]) -> None:
    dialog, tabs = Dialog(parent, tr("How to play")), QTabWidget()
    pages = {
        EIGHT_OFF: (game_name(EIGHT_OFF), _sections(_eight_off())),
        EIGHTS_WILD: (game_name(EIGHTS_WILD), _sections(_eights_wild())),
        "keys": (tr("Keys"), _keys(actions.values())),
    }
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


def _eight_off() -> dict[str, list[str]]:
    return {
        tr("Rules"): [
            tr("Build each of the four foundations up in suit, from ace to king, and you win."),
            tr("One card moves at a time: the exposed card of a column, or a card in a cell."),
            tr("Columns build down in the same suit. Only a king goes into an empty column."),
            tr("Each of the eight cells holds any one card."),
        ],
        tr("Strategy"): [
            tr("Dig for aces and twos first."),
            tr("Keep two cells free before digging."),
            tr("Runs in one suit never block themselves."),
            tr("Empty a column only when a king is ready."),
        ],
        tr("With the mouse"): [
            tr(
                "Drag a card, or click it to send it to its foundation, its parent, an empty column or a cell."
            ),
            tr("Right-click sends a card to a cell. Press a covered card to see all of it."),
        ],
        tr("The coach"): [
            tr(
                "Every new deal can be won. Its grade, Gentle to Fiendish, is the fewest cells that win it: 4 to 8."
            ),
            tr(
                "Hint shows the next move of a winning line. Show me plays the line out, and counts as giving up."
            ),
            tr("Review, after a game, marks each move that threw the win away."),
            tr("A win is unaided if you took no hint, no way back, and never saw “Still winnable?” say no."),
        ],
    }


def _eights_wild() -> dict[str, list[str]]:
    eights = " / ".join(number(scoring.held_eights_points(count)) for count in range(1, 5))
    return {
        tr("Rules"): [
            tr(
                "Play cards from your hand of five onto the three drops, matching the top card in suit or rank."
            ),
            tr("An 8 goes on anything. Any card goes on an 8, or on an empty drop."),
            tr("Clear the round by playing every card that is not an 8 before the 30 dots run out."),
            tr(
                "If nothing in your hand fits, it is exchanged at a cost of {seconds} seconds. "
                "If nothing in the stock fits either, the round ends.",
                seconds=scoring.EXCHANGE_MS // 1000,
            ),
            tr(
                "A game is two rounds, and {points} points earn a third.",
                points=number(scoring.BONUS_ROUND_SCORE),
            ),
        ],
        tr("Points"): [
            tr(
                "Each card scores {card}, and up to {speed} more while the ring runs.",
                card=number(scoring.CARD_POINTS),
                speed=number(scoring.SPEED_POINTS),
            ),
            tr(
                "A rank match pays that drop’s bonus, and raises it by {step} for the rest of the round.",
                step=number(scoring.MATCH_STEP),
            ),
            tr(
                "Clearing pays {clear}, and {dot} for each dot left.",
                clear=number(scoring.CLEAR_POINTS),
                dot=number(scoring.DOT_POINTS),
            ),
            tr("One to four 8s in hand when you clear pay {points}.", points=eights),
        ],
        tr("With the mouse"): [
            tr(
                "A click plays a card if only one drop takes it. Otherwise click the card, then the drop, or drag it."
            ),
            tr("Practice has no clock, and has undo and hints. It stays out of your scores."),
        ],
    }


def _keys(actions: Iterable[QAction]) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    groups = {
        tr("Both games"): {
            "← ↑ → ↓": tr("Move the focus from pile to pile"),
            tr("Space"): tr("Pick up a card, or put it down"),
            tr("Enter"): tr("Send the card where a click would"),
            "Esc": tr("Put the card back"),
        },
        game_name(EIGHT_OFF): {
            "1 – 8": tr("Pick up from a column, or put down on it"),
            "Q W E R T Y U I": tr("Pick up from a cell, or put down in it"),
            "C": tr("Send the card to a free cell"),
            "F": tr("Put the card on its foundation"),
        },
        game_name(EIGHTS_WILD): {"1 – 5": tr("Pick a card"), "J K L / Q W E": tr("Play it on a drop")},
        tr("Menus"): {a.shortcut().toString(native): a.text().rstrip("…") for a in actions if a.shortcuts()},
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
