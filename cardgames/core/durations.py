"""Lengths of time, which are kept in milliseconds, as people and exports see them."""


def clock_face(milliseconds: float) -> str:
    """Whole seconds as a clock shows them: 4:07, or 1:04:07."""
    minutes, seconds = divmod(int(milliseconds // 1000), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def seconds(milliseconds: float | None) -> float | None:
    return None if milliseconds is None else round(milliseconds / 1000, 3)
