"""The reviews of a game's rounds: made in the background as each ends, and added to the game's result."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from cardgames.core.moves import Move
from cardgames.core.playthrough import Playthrough, UndoStep
from cardgames.games.eights_wild import medals
from cardgames.games.eights_wild.coach.review import Review, review
from cardgames.games.eights_wild.scoring import Ending
from cardgames.games.eights_wild.state import State
from cardgames.storage import records, statistics
from cardgames.storage.records import RoundBesidePar
from cardgames.system.search_process import Urgency
from cardgames.ui.base.services import Services
from cardgames.ui.play.searches import Search


class Round(NamedTuple):
    steps: tuple[UndoStep[State], ...]

    @property
    def start(self) -> State:
        return self.steps[0].state

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for step in self.steps[1:] for move in step.moves)

    @property
    def ran_out_of_time(self) -> bool:
        """The last step is the last play, which the clock may have outlasted."""
        return self.steps[-1].state.ending in (None, Ending.TIME_UP)


class Reviews(QObject):
    found = Signal()

    def __init__(self, playthrough: Playthrough[State], services: Services) -> None:
        super().__init__()
        self.playthrough, self._store = playthrough, services.store
        self._search = Search(services.searches, Urgency.ON_SCREEN)
        self._made: dict[Round, Review] = {}

    @property
    def rounds(self) -> list[Round]:
        """Those that are over."""
        by_number = groupby(self.playthrough.line, lambda step: step.state.round_number)
        rounds = [Round(tuple(steps)) for _, steps in by_number]
        return rounds if self.playthrough.state.ending or self.playthrough.given_up else rounds[:-1]

    @property
    def ready(self) -> bool:
        return all(each in self._made for each in self.rounds)

    @property
    def quality(self) -> int | None:
        return medals.quality([self._made[each] for each in self.rounds]) if self.ready else None

    def of(self, round_number: int) -> Review | None:
        return self._made.get(self.rounds[round_number - 1])

    def keep_up(self, wanted_first: int = 0) -> None:
        """The latest round first, unless another is wanted. It goes on to the end, even if the player has left."""
        missing = [each for each in self.rounds if each not in self._made]
        wanted = [each for each in missing if each.start.round_number == wanted_first]
        if wanted or (missing and not self._search.busy):
            played = (wanted or missing)[-1]
            self._search.ask(partial(review, played.start, played.moves), partial(self._keep, played))

    def _keep(self, played: Round, made: Review | None) -> None:
        if made:
            self._made[played] = made
            self.keep_up()
            if (
                self.ready
                and self.playthrough.record.counts
                and self.playthrough.rules.is_over(self.playthrough.state)
            ):
                self._add_to_result()
            self.found.emit()

    def _add_to_result(self) -> None:
        """Once, so that a stronger simulated player in a later release changes no old result."""
        result = statistics.result_of(self._store.query, self.playthrough.record.id)
        if result is None or result.par is not None:
            return
        made, quality = [self._made[each] for each in self.rounds], self.quality
        in_time = not any(each.ran_out_of_time for each in self.rounds)
        records.add_par(
            self._store,
            self.playthrough.record.id,
            par=sum(each.par.points for each in made),
            proven=None,
            beside_par=sum(each.points for each in made),
            medal=medals.medal(quality) if in_time and quality is not None else None,
            quality=quality,
            rounds=[RoundBesidePar(each.par.points, each.choice, each.luck, each.unplayed) for each in made],
        )
