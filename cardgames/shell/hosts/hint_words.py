"""Eight Off's hints in words."""

from cardgames.games.eight_off.advice import Hint, Purpose
from cardgames.i18n import tr
from cardgames.scene.words import card_name


def hint_text(hint: Hint) -> str:
    return {
        Purpose.GOES_HOME: tr("The {card} goes to its foundation."),
        Purpose.FREES: tr("Moving the {card} frees the {other}."),
        Purpose.DIGS: tr("Moving the {card} digs toward the {other}."),
        Purpose.FREES_CELL: tr("The {card} goes on the {other}, which frees a cell."),
        Purpose.EMPTIES_COLUMN: tr("Moving the {card} empties its column."),
        Purpose.KING_TO_COLUMN: tr("The {card} takes an empty column."),
        Purpose.BUILDS: tr("The {card} builds on the {other}."),
    }[hint.purpose].format(card=card_name(hint.move.card), other=card_name(hint.card) if hint.card else "")
