"""The review of any game: a replay that leads to the costliest moves, and lets the player try them again.

The screen decides what happens when. A game's Reviewer gives it the judgements and the words. A move is named by
`at`, the index of the moment at which the player was about to make it.
"""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cardgames.core.moves import Move
from cardgames.core.playthrough import Moment
from cardgames.core.record import Record
from cardgames.core.rules import StateT
from cardgames.storage import records
from cardgames.storage.records import Known
from cardgames.ui.base.screen import Connections
from cardgames.ui.base.services import Services
from cardgames.ui.i18n import SEPARATOR, tr
from cardgames.ui.screens.replay import ReplayScreen
from cardgames.ui.screens.retry import Retry
from cardgames.ui.table.presenter import Presenter
from cardgames.ui.widgets.builders import STRETCH, Choice, Part, label, link, row
from cardgames.ui.widgets.theme import rem
from cardgames.ui.widgets.timeline import Timeline


class CostlyMove(NamedTuple):
    """One of the worst moves, as the link under the summary that leads to it."""

    at: int
    text: str
    colour: str
    tooltip: str = ""


class Comment(NamedTuple):
    """What is said at one moment. With a `mistake`, that move is about to be made, and can be tried again."""

    text: str
    mistake: Move | None = None


class Reviewer(QObject, Generic[StateT]):
    """A game's side of the review. Its judgements come from searches, so they arrive bit by bit."""

    learnt = Signal()
    """Emitted when its judgements have changed."""
    turned = Signal()
    """Emitted when `moments` has been replaced, such as by those of another round."""

    moments: Sequence[Moment[StateT]]
    counts_as: Known
    """What opening the review means for later games of the deal."""
    most_links: int
    link_spacing: int

    def __init__(self, record: Record, presenter: Presenter[StateT], services: Services) -> None:
        super().__init__()
        self.record, self.presenter, self.services = record, presenter, services

    @abstractmethod
    def start(self) -> None:
        """Ask for the searches, as the screen is entered."""

    def stop(self) -> None:
        """Cancel those that only the screen needs, as it is left."""

    # Judgements and words.

    @abstractmethod
    def has_judged_all(self) -> bool: ...

    @abstractmethod
    def deal_name(self) -> str: ...

    @abstractmethod
    def summary(self) -> str: ...

    @abstractmethod
    def costliest(self) -> list[CostlyMove]:
        """The worst first."""

    def links_caption(self) -> str:
        return ""

    @abstractmethod
    def comment(self, at: int) -> Comment | None:
        """It does not give the better move away, so that the player can look for it."""

    @abstractmethod
    def better_move(self, at: int) -> tuple[Move, str]:
        """What should have been played in place of a mistake, and why."""

    @abstractmethod
    def retry(self, at: int, show_best: Callable[[], None]) -> Retry[StateT]: ...

    # The game's own widgets, made anew whenever the screen is drawn.

    @abstractmethod
    def new_timeline(self) -> Timeline: ...

    def buttons(self, shown_state: Callable[[], StateT]) -> list[QWidget]:
        return []

    def beside_timeline(self) -> list[QWidget]:
        return []

    @abstractmethod
    def update_widgets(self) -> None:
        """Make them show the latest judgements."""


class ReviewScreen(ReplayScreen[StateT]):
    def __init__(self, reviewer: Reviewer[StateT]) -> None:
        super().__init__(reviewer.record.game_id, reviewer.presenter, reviewer.moments, reviewer.services)
        records.note_known(self.services.store, reviewer.record, reviewer.counts_as)
        self.reviewer = reviewer
        self.plays_on_entry = False
        self._connections = Connections()
        self._retry: Retry[StateT] | None = None
        self._said: Comment | None = None
        self._led_to = 0  # the review follows the worst move, until the player goes elsewhere

    def enter(self) -> None:
        super().enter()
        self._connections.add(self.reviewer.learnt, self._show_judgements)
        self._connections.add(self.reviewer.turned, self._turn)
        self.reviewer.start()
        self._show_judgements()

    def leave(self) -> None:
        self._connections.drop()
        self.reviewer.stop()
        self._stop_retrying()
        super().leave()

    def redraw(self) -> None:
        super().redraw()
        self._show_judgements()

    def title(self) -> str:
        return tr("Review") + SEPARATOR + self.reviewer.deal_name()

    def summary(self) -> str:
        return self.reviewer.summary()

    def new_timeline(self) -> Timeline:
        return self.reviewer.new_timeline()

    def under_summary(self) -> list[Part]:
        places = range(self.reviewer.most_links)
        self._links = [link(Choice("", partial(self._go_to_costly, place))) for place in places]
        line = row(*self._links, STRETCH, spacing=self.reviewer.link_spacing)
        self._caption = None
        if caption := self.reviewer.links_caption():
            self._caption = label(caption, "muted")
            line.insertWidget(0, self._caption)
        line.addStrut(rem(1.4))
        return [line]

    def buttons(self) -> list[QWidget]:
        return self.reviewer.buttons(lambda: self.shown_state)

    def beside_timeline(self) -> list[QWidget]:
        return self.reviewer.beside_timeline()

    def describe(self) -> None:
        self._stop_retrying()
        self._said = comment = self.reviewer.comment(self.shown)
        if comment is None:
            super().describe()
        elif comment.mistake is None:
            self.page.say(comment.text, lasting=True)
        else:
            if any(each.at == self.shown for each in self.reviewer.costliest()):
                self.transport.set_playing(False)
            self.page.view.highlights.show_hint(None, instead_of=comment.mistake)
            show_best = partial(self._show_best, comment.mistake)
            try_again = partial(self._try_again, show_best)
            self.page.say(
                comment.text, [Choice(tr("Try again"), try_again), Choice(tr("Show the best"), show_best)]
            )

    def _turn(self) -> None:
        self.moments, self.shown, self._led_to = self.reviewer.moments, 0, 0
        self.redraw()

    def _show_judgements(self) -> None:
        costliest = self.reviewer.costliest()
        self.reviewer.update_widgets()
        self.summary_label.setText(self.summary())
        self._show_links(costliest)
        if self._retry or self.page.view.highlights.hint:
            return  # the player is busy with this position
        may_lead = self.shown == self._led_to and not self.transport.playing
        if may_lead and costliest and self.reviewer.has_judged_all():
            self._led_to = costliest[0].at
            self.timeline.setValue(self._led_to)
        if self.reviewer.comment(self.shown) != self._said:
            self.describe()

    def _show_links(self, costliest: Sequence[CostlyMove]) -> None:
        if self._caption:
            self._caption.setVisible(bool(costliest))
        for unused in self._links[len(costliest) :]:
            unused.hide()
        for button, move in zip(self._links, costliest, strict=False):
            button.setText(move.text)
            button.setToolTip(move.tooltip)
            button.setStyleSheet(f"color: {move.colour}")
            button.show()

    def _go_to_costly(self, place: int) -> None:
        self.transport.set_playing(False)
        self.timeline.setValue(self.reviewer.costliest()[place].at)
        self.page.view.table.show_state(self.shown_state)  # a try may have left other cards there
        self.describe()

    def _try_again(self, show_best: Callable[[], None]) -> None:
        self.transport.set_playing(False)
        self._stop_retrying()
        self._retry = self.reviewer.retry(self.shown, show_best)

    def _stop_retrying(self) -> None:
        if self._retry:
            self._retry.stop()
            self._retry = None

    def _show_best(self, mistake: Move) -> None:
        self._stop_retrying()
        self.transport.set_playing(False)
        self.page.view.table.show_state(self.shown_state)
        better, why = self.reviewer.better_move(self.shown)
        self.page.point_out(better, why, instead_of=mistake)
