"""How to play Eight Off."""

from cardgames.games.eight_off.results import medal_limits
from cardgames.ui.base.game_ui import Help
from cardgames.ui.i18n import number, tr

_EXAMPLE_PAR = 20


def text() -> Help:
    limits = {medal: number(moves) for medal, moves in medal_limits(_EXAMPLE_PAR).items()}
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
            tr("Cards of one suit in order, such as 9♥ 8♥ 7♥, never block each other."),
            tr("Empty a column only when a king is ready."),
        ],
        tr("With the mouse"): [
            tr("Drag a card, or click it. A click tries its foundation first, then a column, then a cell."),
            tr("Right-click sends a card to a cell. Press a covered card to see all of it."),
        ],
        tr("Par and medals"): [
            tr(
                "Par is the fewest moves that win the deal. "
                "Moves to the foundations, and moves that you undo, are not counted."
            ),
            tr(
                "Your first try at a deal can earn a medal, if you have no help. "
                "At par {par}, gold takes {gold} moves, silver {silver} and bronze {bronze}.",
                par=number(_EXAMPLE_PAR),
                **limits,
            ),
            tr(
                "Every new deal can be won. Its difficulty is the fewest cells that win it: Gentle 4, Fiendish 8."
            ),
            tr("After a win, try the same deal with a cell less."),
        ],
        tr("If you are stuck"): [
            tr("Undo and Restart cost nothing. All that follows is help, and costs the medal for that deal."),
            tr("Hint says what to aim for. Ask again to see the move, and once more to play it."),
            tr("Settings can warn you when the game is lost. You can then go back to where it could be won."),
            tr("Show me plays the game out for you, and counts as giving up."),
            tr("Review, after a game, shows what each move cost, and lets you try the costly ones again."),
        ],
    }
    keys = {
        "1 – 8": tr("Pick up from a column, or put down on it"),
        "Q W E R T Y U I": tr("Pick up from a cell, or put down in it"),
        "C": tr("Send the card to a free cell"),
        "F": tr("Put the card on its foundation"),
    }
    return Help(sections, keys)
