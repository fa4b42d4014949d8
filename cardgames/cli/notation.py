"""How `cardgames solve` writes moves and par."""

from cardgames.games.eight_off.notation import notation, par_in_words

__all__ = ["notation", "par_in_words"]
