"""Eight Off's part of the status line: the moves so far, and what they are measured against."""

from cardgames.games.eight_off import results
from cardgames.games.eight_off.results import ParAnalysis
from cardgames.games.to_beat import Measure, Target, to_beat
from cardgames.ui.base.to_beat_words import target_text
from cardgames.ui.i18n import number, tr
from cardgames.ui.widgets.status_line import Status


def moves_status(
    analysis: ParAnalysis, rival: Target | None, *, shows_par: bool, teaches_par: bool, for_medal: bool
) -> Status:
    """Where par is hidden, so are the medals' figures, which would give it away."""
    moves, par = results.moves_beside_par(analysis.playthrough), analysis.par if shows_par else None
    status = Status(moves=tr("%Ln move(s)", moves))
    if par is not None:
        status = status._replace(par=_par_text(par, analysis.is_proven, teaches_par))
    medals = results.medal_limits(par) if for_medal and par is not None else {}
    target = to_beat(rival, Measure.MOVES, moves, medals)
    if target and not analysis.playthrough.closed:
        return status._replace(to_beat=target_text(target), medal=target.medal)
    return status


def _par_text(par: int, is_proven: bool, teaches_par: bool) -> str:
    if not is_proven:
        return tr("par at most {count}", count=number(par))
    if teaches_par:
        return tr("par {count} (the fewest that win)", count=number(par))
    return tr("par {count}", count=number(par))
