"""Watch par: a replay of the simulated player's moves in one round."""

from cardgames.core.playthrough import Moment, UndoStep
from cardgames.core.record import Act, Entry
from cardgames.games.eights_wild.game import EIGHTS_WILD
from cardgames.games.eights_wild.player.par import Par
from cardgames.games.eights_wild.rules import RULES
from cardgames.games.eights_wild.scoring import Tally
from cardgames.games.eights_wild.state import State
from cardgames.ui.base.services import Services
from cardgames.ui.games.eights_wild.presenter import WildPresenter
from cardgames.ui.games.eights_wild.words import round_name
from cardgames.ui.i18n import SEPARATOR, number, tr
from cardgames.ui.screens.replay import ReplayScreen


class ParReplay(ReplayScreen[State]):
    def __init__(self, start: State, par: Par, services: Services) -> None:
        with_no_clock_or_points = start._replace(timed=False, earlier=(Tally(),) * len(start.earlier))
        line = [Moment(None, UndoStep(with_no_clock_or_points))]
        for move in par.moves:
            line.append(Moment(Entry(0, Act.MOVE, (move,)), UndoStep(RULES.apply(line[-1].step.state, move))))
        super().__init__(EIGHTS_WILD.id, WildPresenter(shows_par=True), line, services)

    def title(self) -> str:
        return tr("Par") + SEPARATOR + round_name(self.moments[-1].step.state.round_number)

    def summary(self) -> str:
        points = number(self.moments[-1].step.state.score)
        return tr("The simulated player scores {points}, seeing only what you see.", points=points)
