"""What a move looks like, sounds like and is announced as."""

from collections.abc import Iterable
from functools import partial
from typing import Generic

from cardgames.core.cards import Card
from cardgames.core.moves import IllegalMove, Move
from cardgames.core.record import Act, Entry
from cardgames.core.rules import StateT
from cardgames.ui.base.names import undo_names
from cardgames.ui.base.services import Services
from cardgames.ui.i18n import tr
from cardgames.ui.play.sounds import Sound
from cardgames.ui.table.presenter import Presenter
from cardgames.ui.table.scene import UNDO_MS
from cardgames.ui.table.words import card_name
from cardgames.ui.widgets.builders import Choice

_MOST_MOVES_TO_SAY = 4


class Feedback(Generic[StateT]):
    """Answers each move of one game, made or refused, with motion, a sound and words."""

    def __init__(self, presenter: Presenter[StateT], services: Services) -> None:
        self._presenter, self._speaker = presenter, services.speaker
        self._preferences = services.preferences
        self._page, self._scene = services.page, services.page.view.table
        self.delay = 0
        """Milliseconds until the next card leaves, so that the cards of a run go one after another."""
        self._page.view.keyboard.missed.connect(self._missed)

    def picked(self, card: Card) -> None:
        self._page.announce(tr("{card} picked up", card=card_name(card)))
        self._speaker.play(Sound.LIFT)

    def refused(self, refusal: IllegalMove) -> None:
        self._scene.nudge(refusal.move.card)
        self._speaker.play(Sound.REFUSE)
        text, setting, offer = self._presenter.objection(self._scene.state, refusal)
        if not offer and (card := self._page.view.keyboard.on_offer):
            text += " " + tr("Press again to pick up the {card}.", card=card_name(card))
        self._page.say(text, [Choice(offer, partial(self._turn_on, setting))] if offer else [])

    def changed(self, state: StateT, entry: Entry | None) -> None:
        if entry and entry.moves:
            # Auto-moves at the deal wait for it to land.
            delay = self._scene.motion.time_to_rest() if entry.act is Act.AUTO else self.delay
            self._scene.show_state(state, [move.card for move in entry.moves], delay=delay)
            self._speaker.play(Sound.PLACE)
            self._announce_moves(entry.moves)
        else:
            before = self._scene.piles
            self._scene.show_state(state, lasts=UNDO_MS)
            if entry and entry.act in undo_names():
                self._page.announce(undo_names()[entry.act])
                piles = self._scene.piles.items()
                self._announce_moves(
                    Move(card, pile) for pile, cards in piles for card in cards if card not in before[pile]
                )

    def _announce_moves(self, moves: Iterable[Move]) -> None:
        """Name only the last card to reach each pile. Nothing is said of a whole new layout."""
        last_moves = {move.to: move for move in moves}.values()
        if len(last_moves) <= _MOST_MOVES_TO_SAY:
            self._page.announce(", ".join(map(self._presenter.move_text, last_moves)))

    def _missed(self, reason: str) -> None:
        if self._scene.presenter is self._presenter:  # each game has a Feedback, and they share the table
            self._speaker.play(Sound.REFUSE)
            self._page.say(reason)

    def _turn_on(self, setting: str) -> None:
        self._preferences.set(setting, True)
        self._page.view.keyboard.withdraw_offer()  # the same key now makes the move
        self._page.clear_message()
