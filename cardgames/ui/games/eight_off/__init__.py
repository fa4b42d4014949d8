"""Eight Off in the window. `ui` is what the registry takes; it loads these when they are wanted."""

from typing import TYPE_CHECKING

from cardgames import late

if TYPE_CHECKING:
    from cardgames.ui.games.eight_off import boards, controller, help, par, review, statistics  # noqa: F401

__getattr__ = late.modules_of(__name__)
