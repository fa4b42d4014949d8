"""A finished game of 8s Wild, or par's line, to watch."""

from collections.abc import Sequence

from cardgames.core.playthrough import Moment, moments
from cardgames.core.record import Record
from cardgames.games.eights_wild.game import EIGHTS_WILD
from cardgames.games.eights_wild.state import State
from cardgames.storage import records
from cardgames.storage.records import Known
from cardgames.ui.base.names import deal_name
from cardgames.ui.base.services import Services
from cardgames.ui.games.eights_wild.presenter import WildPresenter, round_name
from cardgames.ui.i18n import SEPARATOR, number, tr
from cardgames.ui.screens.replay import ReplayScreen


class GameReplay(ReplayScreen[State]):
    def __init__(self, record: Record, services: Services) -> None:
        super().__init__(EIGHTS_WILD.id, WildPresenter(), list(moments(EIGHTS_WILD, record)), services)
        self._record = record
        records.note_known(services.store, record, Known.HELPED)

    def title(self) -> str:
        return tr("Replay") + SEPARATOR + deal_name(self._record)

    def summary(self) -> str:
        return tr("Final score: {score}", score=number(self.moments[-1].step.state.score))


class ParReplay(ReplayScreen[State]):
    def __init__(self, line: Sequence[Moment[State]], services: Services) -> None:
        super().__init__(EIGHTS_WILD.id, WildPresenter(shows_par=True), line, services)

    def title(self) -> str:
        return tr("Par") + SEPARATOR + round_name(self.moments[-1].step.state.round_number)

    def summary(self) -> str:
        points = number(self.moments[-1].step.state.score)
        return tr("The best line found scores {points}. It knew the order of the stock.", points=points)
