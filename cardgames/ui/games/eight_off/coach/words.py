"""Eight Off in the review and in training. It teaches winning first, and the fewest moves second."""

from collections.abc import Sequence
from math import inf

from cardgames.core.moves import Move
from cardgames.core.play import Play
from cardgames.core.record import Record
from cardgames.core.turns import first_lasting_lead
from cardgames.games.coach import Advice, Exercise, Explanation, Judgement, Mistake, Report
from cardgames.games.eight_off import results
from cardgames.games.eight_off.boards.written import format_board
from cardgames.games.eight_off.coach.causes import Kind
from cardgames.games.eight_off.coach.coach import EightOffCoach, Facts, Instead, Solved, Wasted
from cardgames.games.eight_off.coach.tasks import Rescue, Shortcut, WinIn, ends_dig
from cardgames.games.eight_off.coach.turning_points import Waste
from cardgames.games.eight_off.coach.why_lost import Blunder, Loss
from cardgames.games.eight_off.rules import RULES, settled
from cardgames.games.eight_off.solver.par import length_of
from cardgames.games.eight_off.solver.winnable import Verdict
from cardgames.games.eight_off.state import CELL, HOME, State
from cardgames.ui.base.coach_words import CoachWords, Note, Point
from cardgames.ui.base.requests import PlayAgain, Request
from cardgames.ui.games.eight_off.coach import sentences, story
from cardgames.ui.games.eight_off.options import PlayBoard
from cardgames.ui.games.eight_off.presenter import EightOffPresenter
from cardgames.ui.i18n import number, tr
from cardgames.ui.play.preferences import Preferences
from cardgames.ui.table.words import short_name

_MOST_CARDS_LISTED = 3


class EightOffWords(CoachWords[State]):
    new_coach, review_counts_as = EightOffCoach, results.REVIEW_COUNTS_AS

    def presenter(self, preferences: Preferences) -> EightOffPresenter:
        return EightOffPresenter(preferences)

    def move_text(self, state: State, move: Move) -> str:
        card = short_name(move.card)
        if move.to.kind == HOME:
            return tr("{card} to foundation", card=card)
        if move.to.kind == CELL:
            return tr("{card} to a cell", card=card)
        if column := state.columns[move.to.number]:
            return tr("{card} on {top}", card=card, top=short_name(column[-1]))
        return tr("{card} to column {number}", card=card, number=move.to.number + 1)

    def board_text(self, state: State) -> str:
        return format_board(state)

    def kind_names(self) -> dict[str, str]:
        return {
            Blunder.LAST_CELL: tr("Losing by taking the last cell"),
            Blunder.CELL: tr("Losing by taking a cell too many"),
            Blunder.BUILD: tr("Losing by covering a card"),
            Blunder.KING: tr("Losing by giving a column to the wrong king"),
            Kind.RUN: tr("Moving a run that could have stayed"),
            Kind.NO_CHANGE: tr("A move that changes nothing"),
            Kind.NEEDLESS: tr("Moving a card that could have stayed"),
            Kind.MISSED_BUILD: tr("Using a cell when a column would do"),
            Kind.TOO_SOON: tr("Moving a card too soon"),
            Kind.BURIES: tr("Burying a card that is needed"),
            Kind.CELL_NEEDED: tr("Filling a cell that is needed"),
            Kind.PLACE_NEEDED: tr("Taking away a card to build on"),
            Kind.COLUMN_NEEDED: tr("Giving a column to the wrong king"),
        }

    def counts(self, move: Move) -> bool:
        return move.to.kind != HOME

    def task_text(self, exercise: Exercise[State], made: Sequence[Play[State]]) -> str:
        task = exercise.task
        if isinstance(task, Rescue):
            if task.card is None:
                return tr("Find a move that does not lose the game.")
            return tr("Get {card} to its foundation, without losing the game.", card=short_name(task.card))
        if isinstance(task, WinIn):
            left = max(1, task.needed - sum(length_of(play.moves) for play in made))
            return tr("Win in %Ln more move(s).", left) if made else tr("Win in %Ln move(s).", left)
        if not task.digs:
            return tr("Find a move that wastes nothing.")
        left = max(1, task.digs - sum(map(ends_dig, made)))
        return tr("Play to a column or a foundation %Ln more time(s), and waste no moves on the way.", left)

    def judgement_text(self, exercise: Exercise[State], judgement: Judgement) -> str:
        reason = judgement.reason
        if isinstance(reason, Loss):
            return tr("That loses the game: {why}", why=sentences.loss_text(reason))
        if isinstance(reason, Wasted):
            cause, cost = reason.waste.cause, tr("That costs %Ln extra move(s).", reason.waste.cost)
            quicker = f" {sentences.aim_text(reason.quicker)}" if cause.digs_for else ""
            return f"{cost} {sentences.cause_text(cause)}{quicker}"
        return "\n".join(filter(None, [_why_right(exercise, reason), self._what_was_wrong(exercise, reason)]))

    def advice_text(self, advice: Advice) -> str:
        return sentences.aim_text(advice.reason)

    def story(self, report: Report[State]) -> str:
        return story.story(report)

    def takeaway(self, report: Report[State]) -> Point:
        return story.takeaway(report)

    def point_name(self, place: int, count: int) -> str:
        return tr("Turning point {place} of {count}", place=number(place), count=number(count))

    def mistake_text(self, mistake: Mistake[State]) -> str:
        reason: Loss | Waste = mistake.reason
        if isinstance(reason, Loss):
            return tr("This lost the game: {why}", why=sentences.loss_text(reason))
        cost = tr("This move cost %Ln extra move(s).", reason.cost)
        if reason.moves > length_of(reason.first.moves):
            cost = tr("This move began a detour of %Ln extra move(s).", reason.cost)
        return f"{cost} {sentences.cause_text(reason.cause)}"

    def explanation_text(self, mistake: Mistake[State], explanation: Explanation) -> str:
        instead: Instead = explanation.reason
        if isinstance(mistake.reason, Loss):
            why = _why_lost(mistake.reason)
        elif instead.long_way:
            why = _long_way(instead)
        else:
            why = sentences.cause_text(mistake.reason.cause)
        return f"{why}\n{sentences.aim_text(instead.aim, tr('Instead, {aim}'))}".strip()

    def note(self, report: Report[State], at: int) -> Note:
        facts: Facts = report.facts
        if facts.needed[at].verdict is Verdict.LOST:
            return Note(tr("The game cannot be won from here."))
        if at not in facts.costs:
            return Note("")
        if (cost := facts.costs[at]) is None:
            return Note(tr("It is not proven what this move costs."))
        if cost == inf:
            return Note(tr("This move loses the game."), tr("loses"), is_grave=True)
        if cost:
            return Note(tr("This move cost %Ln extra move(s).", int(cost)), f"+{number(cost)}")
        return Note(tr("No move was better."))

    def ways_to_play(self, record: Record, state: State) -> dict[str, Request]:
        ways: dict[str, Request] = {tr("Play this deal again"): PlayAgain(record)}
        is_under_way = not RULES.is_over(state) and settled(state) != settled(RULES.start_of(record))
        return ways | {tr("Play from here"): PlayBoard(state)} if is_under_way else ways

    def can_watch(self, report: Report[State], at: int) -> bool:
        return bool(report.facts.needed[at].moves)

    def comparison(
        self, task: object, better: Sequence[Play[State]], own: Sequence[Play[State]]
    ) -> tuple[int, str]:
        """A rescue is watched until its card is safe, and other play until it is ahead for good."""
        if isinstance(task, Rescue) and task.card:
            count = 1 + next(
                at for at, play in enumerate(better) if play.after.pile_of(task.card).kind == HOME
            )
            text = tr("{card} reaches its foundation in %Ln move(s), and the game can be won.", count)
            return count, text.format(card=short_name(task.card))
        ours, theirs = (
            [sum(better[0].before.homes), *(sum(play.after.homes) for play in line)] for line in (better, own)
        )
        count = first_lasting_lead(ours, theirs) or len(better)
        caught_up = next((made for made, cards in enumerate(theirs) if cards >= ours[count]), None)
        text = tr("After %Ln move(s), the foundations hold {cards}.", count, cards=number(ours[count]))
        if caught_up is None:
            return count, f"{text} {tr('You did not get that far.')}"
        return count, f"{text} {tr('That took you %Ln move(s).', caught_up)}"

    def _what_was_wrong(self, exercise: Exercise[State], solved: Solved) -> str:
        """With the move that the player made in their game, or else with the trap."""
        move = exercise.played or (exercise.task.trap if solved.trap else None)
        if move is None:
            return ""
        name = self.move_text(exercise.state, move)
        if exercise.played:
            text = tr("In your game you played {move}", move=name)
        else:
            text = tr("The trap was {move}", move=name)
        return f"{text}: {sentences.loss_text(solved.trap)}" if solved.trap else f"{text}."


def _why_right(exercise: Exercise[State], solved: Solved) -> str:
    task = exercise.task
    if isinstance(task, Rescue):
        if RULES.is_over(solved.last):
            return tr("You have won the game.")
        if task.card is None:
            return tr("That keeps the win.")
        praise = tr("{card} is on its foundation, and the game can be won.", card=short_name(task.card))
    else:
        praise = tr("That is quicker.") if isinstance(task, Shortcut) else tr("No win is shorter.")
    aim = solved.first_aim
    if aim.payoff and aim.payoff.moves_later:  # The table has long since moved on from there.
        aim = aim._replace(payoff=None)
    return f"{praise} {sentences.aim_text(aim, tr('Your plan worked: first {aim}'))}"


def _why_lost(loss: Loss) -> str:
    more_cells, card, blocker = loss.diagnosis
    if not (card and blocker):
        return tr("After your move, a win would take %Ln more cell(s).", more_cells) if more_cells else ""
    text = tr("To reach {card}, {other} must move. After your move, no play frees enough cells for that.")
    return text.format(card=short_name(card), other=short_name(blocker))


def _long_way(instead: Instead) -> str:
    """How the shortest win begins after the mistake, and the cards that it must move more often."""
    first, again = sentences.goal_text(instead.long_way) if instead.long_way else "", instead.moved_again
    cards = tr("%Ln card(s)", len(again)) if again[_MOST_CARDS_LISTED:] else ", ".join(map(short_name, again))
    text = tr("Your move left only the long way round: first {aim}, with extra moves for {cards}.")
    if first == sentences.goal_text(instead.aim):
        text = tr("Your move left only the long way round, with extra moves for {cards}.")
    return text.format(aim=first, cards=cards)
