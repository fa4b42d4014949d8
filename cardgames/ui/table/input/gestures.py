"""What a player can do with a card. The table reports these, and each game's presenter says what they mean."""

from typing import NamedTuple

from cardgames.core.cards import Card
from cardgames.core.moves import Pile


class Click(NamedTuple):
    """A single click. If it asks for no move, it selects the card."""

    card: Card


class Send(NamedTuple):
    """Enter, or a double-click on a selected card: "wherever it goes". If it asks for no move, it selects."""

    card: Card


class RightClick(NamedTuple):
    """The right button, or the key C."""

    card: Card


class Put(NamedTuple):
    """The card is dropped on the pile, or the pile is chosen while the card is selected."""

    card: Card
    pile: Pile
    by_key: bool = False
    """A key can pick up only a pile's top card, so a game may take it to mean one further down."""


Gesture = Click | Send | RightClick | Put
