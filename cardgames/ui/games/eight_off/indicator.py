"""The button in the status line that says whether the game can still be won."""

from cardgames.ui.i18n import tr
from cardgames.ui.widgets.status_line import Indicator


def winnable_indicator(state: str) -> Indicator:
    """`state` is "off", "checking" or the solver's verdict."""
    answers = {
        "off": tr("Off"),
        "checking": "…",
        "winnable": "✓ " + tr("Yes"),
        "lost": "✗ " + tr("No"),
        "unknown": tr("Unknown"),
    }
    question = tr("Still winnable?")
    return Indicator(
        text=f"{question}  {answers[state]}",
        room_for=f"{question}  {answers['winnable']}",
        tooltip=tr("Click to turn this on or off. Once it has said no, a win is not unaided."),
        colour={"winnable": "accent", "lost": "danger"}.get(state, "muted"),
    )
