"""A module for each command, loaded when it is run. Only `window` leads to Qt."""

from typing import TYPE_CHECKING

from cardgames import late

if TYPE_CHECKING:
    from cardgames.cli.commands import deal, par, solve, stats, survey, window  # noqa: F401

__getattr__ = late.modules_of(__name__)
