"""Medals, by the quality of a game's decisions. docs/par.md shows what simulated players earn."""

from collections.abc import Sequence

from cardgames.games.eights_wild.coach.review import Review

LEAST_QUALITY = {"gold": 90, "silver": 80, "bronze": 70}

# A decision that costs this much earns nothing, and a worse one no less: the stakes are the deal's doing.
_MISTAKE = 2_000
# A round cut short counts as at least so many decisions, and those never made earn nothing. A whole one has about 49.
_FEWEST_DECISIONS = 40


def quality(reviews: Sequence[Review]) -> int | None:
    """From 0 to 100, for a game's rounds together. None if there was never a choice."""
    costs = [cost for review in reviews for cost in review.costs]
    if not costs:
        return None
    unmade = sum(max(0, _FEWEST_DECISIONS - len(review.costs)) for review in reviews if review.cut_short)
    return 100 * sum(max(0, _MISTAKE - cost) for cost in costs) // (_MISTAKE * (len(costs) + unmade))


def medal(quality: int) -> str | None:
    return next((name for name, least in LEAST_QUALITY.items() if quality >= least), None)
