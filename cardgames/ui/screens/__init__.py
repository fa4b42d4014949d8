"""What the window can show, each loaded when first wanted."""

from typing import TYPE_CHECKING

from cardgames import late

if TYPE_CHECKING:
    from cardgames.ui.screens import play, replay, start, statistics  # noqa: F401

__getattr__ = late.modules_of(__name__)
