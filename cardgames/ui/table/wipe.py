"""Clears the last game off the screen before a deal, in bands: a 4K table cannot be repainted in one frame."""

from math import ceil

from PySide6.QtWidgets import QGraphicsView

from cardgames.ui.table.motion import Motion

WIPE_MS = 96


def wipe(view: QGraphicsView, motion: Motion) -> None:
    """Reveal the changes just made to the scene from the middle outward. Later changes show at once, as usual."""
    if not motion.pace:
        return
    modes, shown = QGraphicsView.ViewportUpdateMode, 0

    def show(share: float) -> None:
        nonlocal shown
        if share:
            view.setViewportUpdateMode(modes.MinimalViewportUpdate)
        middle, reach = view.height() // 2, ceil(view.height() / 2 * share)
        for top in (middle - reach, middle + shown):
            view.viewport().update(0, top, view.width(), reach - shown)
        shown = reach

    view.setViewportUpdateMode(modes.NoViewportUpdate)
    motion.play(WIPE_MS * motion.pace, show)
