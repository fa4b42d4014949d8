"""How to play Eight Off."""

from cardgames.ui.base.game_ui import Help
from cardgames.ui.i18n import tr


def text() -> Help:
    sections = {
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
    keys = {
        "1 – 8": tr("Pick up from a column, or put down on it"),
        "Q W E R T Y U I": tr("Pick up from a cell, or put down in it"),
        "C": tr("Send the card to a free cell"),
        "F": tr("Put the card on its foundation"),
    }
    return Help(sections, keys)
