"""Medals, by the quality of a game's decisions."""

from collections.abc import Sequence

from cardgames.games.eights_wild.review import Review

LEAST_QUALITY = {"gold": 85, "silver": 75, "bronze": 60}
_BLUNDER = 2_000


def quality(reviews: Sequence[Review]) -> int | None:
    """From 0 to 100, for a game's rounds together. None if there was never a choice."""
    credits = [max(0, _BLUNDER - cost) for review in reviews for cost in review.costs]
    return 100 * sum(credits) // (_BLUNDER * len(credits)) if credits else None


def medal(quality: int) -> str | None:
    return next((name for name, least in LEAST_QUALITY.items() if quality >= least), None)
