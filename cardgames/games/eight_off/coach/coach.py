"""Eight Off's coach. The solver proves all that it says, and a play is wrong only if that is proven."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardgames.core.cards import Card
from cardgames.core.moves import Move
from cardgames.core.play import Play, play_out
from cardgames.core.playthrough import Moment, moments
from cardgames.core.record import Record
from cardgames.core.turns import Turn
from cardgames.games.coach import (
    Advice,
    Cancelled,
    Coach,
    Exercise,
    Explanation,
    Judgement,
    Mistake,
    Outcome,
    Report,
    never,
)
from cardgames.games.eight_off.boards.written import format_board, parse_written
from cardgames.games.eight_off.coach.aims import Aim, aim_of
from cardgames.games.eight_off.coach.causes import Kind
from cardgames.games.eight_off.coach.known_lines import QUICK_LIMIT, KnownLines, MovesNeeded
from cardgames.games.eight_off.coach.puzzles import puzzle_for_training
from cardgames.games.eight_off.coach.rescues import rescue_at
from cardgames.games.eight_off.coach.tasks import Rescue, Shortcut, WinIn, ends_dig, read_task, write_task
from cardgames.games.eight_off.coach.turning_points import (
    LEAST_STRETCH,
    Examination,
    Waste,
    cost_of,
    waste_by,
)
from cardgames.games.eight_off.coach.why_lost import Loss, loss_by
from cardgames.games.eight_off.deals import GRADES
from cardgames.games.eight_off.game import EIGHT_OFF
from cardgames.games.eight_off.rules import RULES, settled
from cardgames.games.eight_off.solver.par import PAR_LIMIT, length_of
from cardgames.games.eight_off.solver.winnable import Verdict, decide
from cardgames.games.eight_off.state import COLUMN, HOME, State

_WAITED_LIMIT = 100_000  # positions, for an answer that the player has asked for
_REVIEW_LIMITS = QUICK_LIMIT // 4, _WAITED_LIMIT, PAR_LIMIT  # The first finds every losing move.


class Facts(NamedTuple):
    """What a review knows of a game, beside its mistakes."""

    turns: Sequence[Turn]
    needed: Sequence[MovesNeeded]  # at each moment
    costs: Mapping[int, float | None]
    is_won: bool
    made: int  # the moves of the last attempt that were not undone


class Wasted(NamedTuple):
    """Why a try was wrong, if it did not lose."""

    waste: Waste
    quicker: Aim


class Solved(NamedTuple):
    """Why a solution was right."""

    last: State
    first_aim: Aim
    trap: Loss | None = None


class Instead(NamedTuple):
    """Why another line is better than a mistake."""

    aim: Aim
    long_way: Aim | None = None
    """After a costly mistake, how the shortest win that is left begins."""
    moved_again: Sequence[Card] = ()
    """The cards that it moves more often than the better line does."""


class EightOffCoach(Coach[State]):
    rules, makes_exercises = RULES, True

    def __init__(self, known: KnownLines | None = None) -> None:
        self.known = known or KnownLines()

    def judge(
        self, exercise: Exercise[State], plays: Sequence[Play[State]], cancelled: Cancelled = never
    ) -> Judgement:
        judgement = self._judge(exercise, plays, cancelled)
        state, (card, to) = plays[-1].before, plays[-1].move
        if judgement.is_wrong and to.kind == COLUMN and state.free_cells:
            parked = Move(card, state.free_cells[0])
            if card not in state.cells and RULES.refusal(state, parked) is None:
                instead = self._judge(exercise, [*plays[:-1], play_out(RULES, state, [parked])], cancelled)
                return judgement._replace(needs_right_click=not instead.is_wrong)
        return judgement

    def find_best(self, state: State, cancelled: Cancelled = never) -> Advice | None:
        self.known.search(state, _WAITED_LIMIT, cancelled)
        return self.best_known(state)

    def best_known(self, state: State) -> Advice | None:
        """Without a search. Its reason is an Aim."""
        line = self.known.moves(state)
        return Advice((aim := aim_of(state, line)).next_move(state), aim) if line else None

    def explain(self, mistake: Mistake[State], cancelled: Cancelled = never) -> Explanation:
        state, waste = mistake.exercise.state, mistake.reason
        better = self.line_from(state, cancelled)
        if isinstance(waste, Waste) and (remedy := _remedy(state, waste)):
            rest = self.line_from(RULES.apply(state, remedy), cancelled)
            better = (remedy, *rest) if rest and length_of(rest) < length_of(better) else better
        aim = aim_of(state, better)
        if isinstance(waste, Waste) and (cost_of(waste.first, self.known) or 0) >= LEAST_STRETCH:
            after = settled(waste.first.after)
            longer = self.line_from(after, cancelled)
            moved_again = _cards_moved((*waste.first.moves, *longer)) - _cards_moved(better)
            return Explanation(better, Instead(aim, aim_of(after, longer), list(moved_again)))
        return Explanation(better, Instead(aim))

    def line_from(self, state: State, cancelled: Cancelled = never) -> Sequence[Move]:
        """Empty if there is no win."""
        self.known.search(state, _WAITED_LIMIT, cancelled)
        return self.known.moves(state)

    def moments(self, record: Record) -> Sequence[Moment[State]]:
        return list(moments(EIGHT_OFF, record))

    def review(self, record: Record, cancelled: Cancelled = never) -> Iterator[Report[State]]:
        """It searches every position in rounds with rising limits, so that no one search holds the others up."""
        seen = self.moments(record)
        for limit in _REVIEW_LIMITS:
            needed = [self.known.search(moment.step.state, limit, cancelled) for moment in seen]
            examined = Examination(seen, self.known, cancelled)
            turning_points, turns = examined.turning_points(), examined.turns
            facts = Facts(turns, needed, examined.costs, RULES.is_over(seen[-1].step.state), turns[-1].made)
            is_proven = all(each.proven for each in needed)
            has_loss = any(isinstance(each.reason, Loss) for each in turning_points)
            is_settled = is_proven or has_loss or limit >= _WAITED_LIMIT
            yield Report(turning_points, examined.mistakes(), facts, self, is_settled)
            if is_proven:
                return

    def write(self, exercise: Exercise[State]) -> tuple[str, str]:
        """A position is the number of cells on a line of its own, and then the board."""
        return f"{exercise.state.cell_count}\n{format_board(exercise.state)}", write_task(exercise.task)

    def read(self, position: str, task: str) -> Exercise[State]:
        cells, _, board = position.partition("\n")
        state = parse_written(board)._replace(cell_count=int(cells))
        if state.cell_count not in GRADES or RULES.auto_moves(state) or not RULES.legal_moves(state):
            raise ValueError("there is no exercise in this position")
        return Exercise(state, read_task(task))

    def likeness(self, exercise: Exercise[State]) -> str:
        """The order of the cells and of the columns makes no difference, and the columns tell what is in the cells."""
        return f"{exercise.state.cell_count} {exercise.state.homes} {sorted(exercise.state.columns)}"

    def new_exercise(
        self, first_deal: int, level: int, is_finale: bool, cancelled: Cancelled = never
    ) -> tuple[int, Exercise[State]]:
        if is_finale:
            puzzle = puzzle_for_training(first_deal, level, cancelled)
            return puzzle.deal, Exercise(puzzle.state, WinIn(level))
        rescue = rescue_at(level, first_deal, cancelled)
        return rescue.deal, Exercise(rescue.state, Rescue(rescue.card, rescue.trap))

    def _judge(
        self, exercise: Exercise[State], plays: Sequence[Play[State]], cancelled: Cancelled
    ) -> Judgement:
        task, play = exercise.task, plays[-1]
        if decide(play.after, play.after.cell_count, cancelled) is Verdict.LOST:
            is_forgiven = isinstance(task, Rescue) and not _is_trap(exercise, play)
            return Judgement(Outcome.SLIP if is_forgiven else Outcome.MISS, loss_by(play, cancelled))
        moves = [move for each in plays for move in each.moves]
        if isinstance(task, Rescue):
            is_solved = task.card is None or play.after.pile_of(task.card).kind == HOME
        else:
            left = self.known.search(play.after, _WAITED_LIMIT, cancelled)
            if length_of(moves) + (left.moves or 0) - task.needed > task.spare:
                left = self.known.search(play.after, PAR_LIMIT, cancelled)
            wasted = length_of(moves) + (left.moves or 0) - task.needed
            if left.proven and wasted > task.spare:
                self.known.search(play.before, _WAITED_LIMIT, cancelled)
                waste = waste_by(play, int(cost_of(play, self.known) or wasted), self.known)
                quicker = aim_of(play.before, self.known.moves(play.before))
                return Judgement(Outcome.MISS, Wasted(waste, quicker))
            is_solved = isinstance(task, Shortcut) and sum(map(ends_dig, plays)) >= task.digs
        if not (is_solved or RULES.is_over(play.after)):
            return Judgement(Outcome.GOES_ON)
        self.known.search(play.after, QUICK_LIMIT // 4, cancelled)
        aim, trap = aim_of(exercise.state, [*moves, *self.known.moves(play.after)]), None
        if isinstance(task, Rescue) and RULES.refusal(exercise.state, task.trap) is None:
            trap = loss_by(play_out(RULES, exercise.state, [task.trap]), cancelled)
        return Judgement(Outcome.SOLVED, Solved(play.after, aim, trap))


def _is_trap(exercise: Exercise[State], play: Play[State]) -> bool:
    """Whichever free cell or empty column it takes."""
    trap = exercise.task.trap
    is_at_start = frozenset(play.before.columns) == frozenset(exercise.state.columns)
    return is_at_start and (play.move.card, play.move.to.kind) == (trap.card, trap.to.kind)


def _remedy(state: State, waste: Waste) -> Move | None:
    """Of several shortest wins, the best to advise begins with the move to a column that the cause speaks of."""
    cause = waste.cause
    wanted = {Kind.MISSED_BUILD: cause.card, Kind.PLACE_NEEDED: cause.other, Kind.COLUMN_NEEDED: cause.other}
    moves = RULES.moves_of(state, card) if (card := wanted.get(cause.kind)) else []
    return next((move for move in moves if move.to.kind == COLUMN), None)


def _cards_moved(line: Sequence[Move]) -> Counter[Card]:
    return Counter(move.card for move in line if move.to.kind != HOME)
