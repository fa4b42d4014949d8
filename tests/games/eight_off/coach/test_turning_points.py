import pickle
from math import inf

import pytest

from cardgames.core.cards import parse_card
from cardgames.core.moves import Move
from cardgames.core.options import Options
from cardgames.core.play import play_out
from cardgames.core.playthrough import moments
from cardgames.core.record import Act
from cardgames.games.coach import Outcome
from cardgames.games.eight_off.coach.known_lines import KnownLines
from cardgames.games.eight_off.coach.tasks import Rescue, Shortcut
from cardgames.games.eight_off.coach.turning_points import cost_of
from cardgames.games.eight_off.coach.why_lost import Loss, loss_by
from cardgames.games.eight_off.game import EIGHT_OFF
from cardgames.games.eight_off.rules import RULES, settled
from cardgames.games.eight_off.solver.par import length_of, shortest
from cardgames.games.eight_off.solver.winnable import Verdict, decide
from cardgames.games.eight_off.state import CELL, CELLS, dealt
from tests.games.eight_off.coach import games, simulated
from tests.games.eight_off.coach.games import begun, clicked, finished, judged, play, reviewed
from tests.games.eight_off.coach.truths import assert_aim_is_true, assert_loss_is_true
from tests.games.eight_off.positions import wins
from tests.games.eight_off.solver.pars import PARS
from tests.storage.histories import act, eight_off_game, new_game


def dither(game, times):
    """Moves a card from cell to cell, which costs a move each time."""
    for _ in range(times):
        play(game, Move(next(filter(None, game.state.cells)), game.state.free_cells[0]))


def dig(game):
    """Plays the first dig of the shortest win."""
    for move in shortest(game.state).moves:
        play(game, move)
        if game.step.moves[-1].to.kind != CELL:
            return


def with_detours(*costs):
    """Between one detour and the next is a dig that costs nothing."""
    game = begun(1)
    for cost in costs:
        dither(game, cost)
        dig(game)
        dig(game)
    return game


def losing_plays(state):
    plays = (play_out(RULES, state, [move]) for move in RULES.legal_moves(state))
    return [each for each in plays if decide(each.after) is Verdict.LOST]


@pytest.mark.parametrize("deal", [2, 6, 13])
def test_the_costs_add_up_to_the_moves_over_par(deal):
    game = eight_off_game(deal)
    report = reviewed(game)
    made = sum(length_of(step.moves) for step in game.line)
    assert (report.facts.is_won, report.facts.made) == (True, made)
    assert sum(report.facts.costs.values()) == made - PARS[8][deal]
    assert set(report.mistakes) == {at for at, cost in report.facts.costs.items() if cost}


def test_a_cost_that_is_not_proven_is_not_stated():
    state, known = settled(dealt(1)), KnownLines()
    first = play_out(RULES, state, RULES.legal_moves(state)[:1])
    before, after = (known.search(each, limit=0) for each in (first.before, first.after))
    assert not (before.proven and after.proven)
    assert cost_of(first, known) is None


def test_a_shortest_win_has_no_mistake():
    report = reviewed(finished(begun(2)))
    assert (report.turning_points, report.mistakes, report.is_settled) == ([], {}, True)


def test_a_loss_comes_first_though_it_was_undone_and_a_stretch_came_before_it():
    game = clicked(*games.LOST_AT_MOVE_16)
    act(game, Act.UNDO)
    report = reviewed(finished(game))
    loss, stretch = report.turning_points
    assert (report.facts.turns[loss.at].number, report.facts.turns[loss.at].undone) == (16, True)
    assert (loss.reason.card, report.facts.costs[loss.at]) == (parse_card("QS"), inf)
    assert (stretch.at, stretch.reason.cost) == (0, 3) and stretch.weight < loss.weight
    assert_loss_is_true(play_out(RULES, loss.exercise.state, [loss.exercise.played]), loss.reason)
    aim = report.coach.explain(loss).reason.aim
    assert (aim.card, aim.payoff) == (parse_card("8C"), (parse_card("2S"), 5, 0))


def test_a_move_that_cost_12_is_told_with_the_long_way_round():
    report = reviewed(clicked(*games.ONE_MOVE_COSTS_12))
    (mistake,) = report.turning_points
    assert (mistake.exercise.played.card, mistake.reason.cost) == (parse_card("9D"), 12)
    instead, after = report.coach.explain(mistake).reason, mistake.reason.first.after
    assert instead.moved_again
    assert_aim_is_true(instead.long_way, after, report.coach.line_from(after))


def test_one_plan_that_was_put_off_for_many_moves_is_advised_once():
    report = reviewed(finished(clicked(*games.ONE_LONG_DETOUR)))
    advised = [report.coach.explain(each).reason.aim.card for each in report.turning_points]
    assert advised == [parse_card("QS")] and len(report.mistakes) > 7


def test_tries_that_lose_the_same_card_are_one_and_losses_keep_their_order():
    game, lost_cards = clicked(*games.LOST_AT_MOVE_16), [parse_card("2D")]
    act(game, Act.UNDO)
    for _ in range(3):
        for losing in losing_plays(game.state):
            play(game, losing.move)
            act(game, Act.UNDO)
            lost_cards.append(loss_by(losing).diagnosis.card)
        play(game, shortest(game.state).moves[0])
    distinct = list(dict.fromkeys(lost_cards))
    assert 1 < len(distinct) < len(lost_cards)
    points = reviewed(game).turning_points
    assert [each.exercise.task.card for each in points if isinstance(each.reason, Loss)] == distinct[:3]


@pytest.mark.parametrize(
    ("detours", "told"),
    [((2, 2), []), ((3,), [3]), pytest.param((3, 6, 4, 5), [6, 5, 4], marks=pytest.mark.slow)],
)
def test_the_three_costliest_stretches_of_3_or_more_are_told(detours, told):
    report = reviewed(with_detours(*detours))
    assert [each.reason.cost for each in report.turning_points] == told
    assert len(report.mistakes) == sum(detours)


def test_costly_digs_in_a_row_are_one_stretch():
    game = begun(2)
    for _ in range(4):
        dither(game, 1)
        dig(game)
    (stretch,) = reviewed(game).turning_points
    assert (stretch.at, stretch.reason.cost, stretch.exercise.task) == (0, 4, Shortcut(PARS[8][2], digs=3))


def test_a_detour_that_was_undone_is_no_turning_point():
    game = begun(2)
    dither(game, 3)
    for _ in range(3):
        act(game, Act.UNDO)
    report = reviewed(finished(game))
    assert (report.turning_points, len(report.mistakes)) == ([], 3)


def test_with_auto_move_off_a_detour_after_the_game_is_as_good_as_won_is_no_exercise():
    game = new_game(EIGHT_OFF, 2)
    for move in shortest(game.state).moves[:-1]:
        act(game, Act.MOVE, (move,))
    (king,) = RULES.movable(game.state)
    for _ in range(3):
        act(game, Act.MOVE, (Move(king, game.state.free_cells[0]),))
    report = reviewed(game)
    assert (report.turning_points, report.mistakes, sum(report.facts.costs.values())) == ([], {}, 3)


@pytest.mark.slow
@pytest.mark.parametrize("auto_move", [True, False])
def test_each_mistake_is_put_right_by_the_advice_and_not_by_what_was_played(auto_move):
    tasks = set()
    for deal in (102, 103, 106, 110, 114):
        cells = 8 - deal % 2
        game = begun(deal, options=Options(cells=cells))
        for _, move in simulated.game(deal, cells):
            for each in RULES.auto_moves(game.state):
                act(game, Act.MOVE, (each,))
            act(game, Act.MOVE, play_out(RULES, game.state, [move], auto_move).moves)
        report = reviewed(game)
        coach = report.coach
        for mistake in report.mistakes.values():
            exercise, (line, instead) = mistake.exercise, coach.explain(mistake)
            assert exercise.state.cell_count == cells and wins(exercise.state, line, cells)
            assert_aim_is_true(instead.aim, exercise.state, line)
            assert judged(coach, exercise, line)[0].outcome is Outcome.SOLVED
            own = [turn.move for turn in report.facts.turns[mistake.at :] if turn.move]
            assert judged(coach, exercise, own)[0].outcome is Outcome.MISS
            tasks.add((type(exercise.task), mistake in report.turning_points))
    assert tasks == {(Rescue, True), (Shortcut, True), (Shortcut, False)}


def test_a_report_can_cross_from_the_search_process_with_what_its_coach_has_learnt():
    report = reviewed(clicked(*games.LOST_AT_MOVE_16))
    copy = pickle.loads(pickle.dumps(report))
    state = report.turning_points[0].exercise.state
    assert copy.turning_points == report.turning_points
    assert copy.coach.best_known(state).move == report.coach.find_best(state).move


def test_a_rewind_is_one_moment_and_a_later_undo_another():
    game = eight_off_game(1, moves=12)
    for what, after in ((Act.REWIND, 500), (Act.UNDO, 0), (Act.UNDO, 2), (Act.UNDO, 1), (Act.UNDO, 900)):
        act(game, what, after=after)
    *_, last_move, rewound, undone = moments(EIGHT_OFF, game.record)
    assert [moment.entry.act for moment in (last_move, rewound, undone)] == [Act.MOVE, Act.REWIND, Act.UNDO]
    assert [last_move.step.move_count - each.step.move_count for each in (rewound, undone)] == [3, 4]


@pytest.mark.parametrize(
    ("cells", "free"), [(8, [2, 4, 6, 8]), (7, [2, 4, 6]), (6, [2, 4]), (5, [2]), (4, [])]
)
def test_cells_are_shut_from_the_right(cells, free):
    state = RULES.start_of(EIGHT_OFF.new_record(deal=1, options=Options(cells=cells)))
    taking = [move.to for move in RULES.moves_of(state, state.columns[0][-1])]
    assert taking == state.free_cells == [CELLS[number - 1] for number in free]
