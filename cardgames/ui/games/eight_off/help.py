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
                "Hint takes three steps: the aim, the card, and the move itself. "
                "Show me plays the line out, and counts as giving up."
            ),
            tr("Review, after a game, shows what each move cost, and lets you try the costly ones again."),
            tr(
                "A win is unaided if you have had no help on that deal: "
                "no hint, way back, Show me or review, and no “no” from “Still winnable?”."
            ),
        ],
        tr("Par and medals"): [
            tr(
                "Par is the fewest moves that win the deal. "
                "Moves to the foundations, and moves that you undo, are not counted."
            ),
            tr(
                "An unaided first try earns gold at par, "
                "silver within a quarter more, and bronze within half as many more."
            ),
            tr("After a win, try the same deal with a cell less."),
        ],
    }
    keys = {
        "1 – 8": tr("Pick up from a column, or put down on it"),
        "Q W E R T Y U I": tr("Pick up from a cell, or put down in it"),
        "C": tr("Send the card to a free cell"),
        "F": tr("Put the card on its foundation"),
    }
    return Help(sections, keys)
