"""Clears the last game off the screen before a deal, in bands: a 4K table cannot be repainted in one frame."""

from PySide6.QtWidgets import QGraphicsView

from cardgames.scene.motion import Motion

WIPE_MS = 96


def wipe(view: QGraphicsView, motion: Motion) -> None:
    """The changes just made to the scene are shown from the top down. Later ones show at once, as ever."""
    if not motion.pace:
        return
    modes, shown = QGraphicsView.ViewportUpdateMode, 0

    def show(share: float) -> None:
        nonlocal shown
        if share:
            view.setViewportUpdateMode(modes.MinimalViewportUpdate)
        edge = round(view.height() * share)
        view.viewport().update(0, shown, view.width(), edge - shown)
        shown = edge

    view.setViewportUpdateMode(modes.NoViewportUpdate)
    motion.play(WIPE_MS * motion.pace, show)
