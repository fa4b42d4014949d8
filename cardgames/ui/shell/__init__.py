"""The window, and the application around it."""

from typing import TYPE_CHECKING

from cardgames import late

if TYPE_CHECKING:
    from cardgames.ui.shell import application, receiving, results, table_deck  # noqa: F401

__getattr__ = late.modules_of(__name__)
