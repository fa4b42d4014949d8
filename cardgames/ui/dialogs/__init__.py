"""Dialogs, each loaded when first wanted. None blocks: it is opened, and calls back."""

from typing import TYPE_CHECKING

from cardgames import late

if TYPE_CHECKING:
    from cardgames.ui.dialogs import about, daily, data_files, deal_number, help, settings  # noqa: F401

__getattr__ = late.modules_of(__name__)
