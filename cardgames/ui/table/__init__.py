"""The table: Graphics View sprites, art, motion and input. What other decks need is loaded when first wanted."""

from typing import TYPE_CHECKING

from cardgames import late

if TYPE_CHECKING:
    from cardgames.ui.table import deck_loader  # noqa: F401

__getattr__ = late.modules_of(__name__)
