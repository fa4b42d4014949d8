"""8s Wild in the window. `ui` is what the registry takes; it loads these when they are wanted."""

from typing import TYPE_CHECKING

from cardgames import late

if TYPE_CHECKING:
    from cardgames.ui.games.eights_wild import (  # noqa: F401
        coaching,
        controller,
        finale,
        help,
        review,
        reviews,
        statistics,
        tally_panel,
        words,
    )

__getattr__ = late.modules_of(__name__)
