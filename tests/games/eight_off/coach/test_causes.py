import pickle
from functools import partial
from math import inf

import pytest

from cardgames.core.cards import KING, parse_card
from cardgames.core.moves import parse_move
from cardgames.games.eight_off.coach.aims import Purpose, aim_of
from cardgames.games.eight_off.coach.causes import Kind, judge
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver.par import length_of
from cardgames.games.eight_off.solver.winnable import Verdict, decide
from cardgames.games.eight_off.state import CELL, COLUMN, HOME, dealt
from tests.games.eight_off.coach import simulated
from tests.games.eight_off.positions import endgame, wins


def positions_along(state, line):
    """Each move of the line, with the position in which it is made."""
    for move in line:
        yield state, move
        state = RULES.apply(state, move)


def assert_true(state, move, judgement):
    """Check all that the cause's sentence claims against the two lines."""
    cost, cause, better, following, loss = judgement
    card, other, after = cause.card, cause.other, RULES.apply(state, move)
    assert card == move.card and wins(state, better, state.cell_count)
    if cost.moves == inf:
        assert decide(after, state.cell_count) is Verdict.LOST and loss.more_cells
        assert loss.card not in RULES.movable(after)
    else:
        assert wins(after, following, state.cell_count)
        assert 1 + length_of(following) - length_of(better) == cost.moves
    if cause.moves_again:
        assert length_of(each for each in following if each.card == card)
    along = list(positions_along(state, better))
    own_at = next(at for at, each in enumerate(better) if each.card == card)
    own = better[own_at].to.kind
    match cause.kind:
        case Kind.NO_CHANGE:
            assert sorted(after.columns) == sorted(state.columns)
        case Kind.NEEDLESS:
            assert own == HOME
        case Kind.MISSED_BUILD | Kind.TOO_SOON:
            assert (move.to.kind, own, cost.moves) == (CELL, COLUMN, 1)
            assert along[own_at][0].columns[better[own_at].to.number][-1:] == ((other,) if other else ())
            could_now = any(each.to.kind == COLUMN for each in RULES.moves_of(state, card))
            assert could_now == (cause.kind is Kind.MISSED_BUILD)
        case Kind.BURIES:
            covered = state.columns[move.to.number]
            uncovered_at = next(at for at, each in enumerate(better) if each.card == other)
            lifted = {each.card for each in better[: uncovered_at + 1] if each.to.kind != HOME}
            assert other in covered and covered[-1] in lifted
        case Kind.CELL_NEEDED:
            assert move.to.kind == CELL
            at = next(
                at
                for at, (position, _) in enumerate(along)
                if aim_of(position, better[at:]) == cause.dig
                and len(position.free_cells) == len(cause.dig.in_the_way)
            )
            assert cause.later == (at > 0) and card not in (*along[at][0].cells, *cause.dig.in_the_way[:-1])
        case Kind.PLACE_NEEDED:
            assert (move.to.kind, other) == (CELL, (card.rank - 1, card.suit))
            assert (other, state.pile_of(card)) in better[:own_at]
        case Kind.COLUMN_NEEDED:
            assert card.rank == other.rank == KING and other != card and not state.columns[move.to.number]
            assert any(each.card == other and each.to.kind == COLUMN for each in better)


@pytest.mark.slow
def test_every_cause_is_true_of_the_lines_and_nearly_all_are_specific():
    kinds = []
    for deal in range(101, 126):
        for state, move, judgement in simulated.mistakes(deal, cells=8 - deal % 2, limit=10_000):
            assert_true(state, move, judgement)
            kinds.append(judgement.cause.kind)
    assert len(kinds) > 150 and kinds.count(Kind.UNEXPLAINED) <= 0.15 * len(kinds)


@pytest.mark.parametrize(
    ("columns", "cells", "move", "kind", "other"),
    [
        ("KH TH JH", "QH", "QH>cell2", Kind.NO_CHANGE, None),
        ("TH JH | KH QH", "", "QH>cell1", Kind.NEEDLESS, None),
        ("KH 9H QH JH", "TH", "TH>column1", Kind.BURIES, "9H"),
    ],
)
def test_small_cases(columns, cells, move, kind, other):
    state, move = endgame(columns, cells), parse_move(move)
    judgement = judge(state, move)
    assert judgement.cause[:3] == (kind, move.card, other and parse_card(other))
    assert_true(state, move, judgement)


def test_a_losing_move_names_the_cell_that_was_needed_and_what_is_out_of_reach():
    state = endgame("KH 8H 9H TH JH QH | KS 7S 8S 9S TS JS QS | KC 9C TC JC QC")._replace(cell_count=5)
    for move in ("QS>cell1", "JS>cell3"):
        state = RULES.apply(state, parse_move(move))
    judgement = judge(state, parse_move("QH>cell2"))
    assert (judgement.cost, judgement.cause.kind) == ((inf, True), Kind.CELL_NEEDED)
    assert judgement.cause.dig.purpose is Purpose.FOUNDATION and judgement.loss.card in judgement.cards
    assert_true(state, parse_move("QH>cell2"), judgement)


def test_a_best_move_has_no_cause_and_a_lost_position_no_judgement():
    assert judge(endgame("KH JH QH"), parse_move("QH>cell1"))[:2] == ((0, True), None)
    assert judge(dealt(644), RULES.legal_moves(dealt(644))[0]) is None


def test_the_question_and_its_answer_can_cross_to_the_search_process():
    question = partial(judge, endgame("TH JH | KH QH"), parse_move("QH>cell1"))
    answer = pickle.loads(pickle.dumps(question))(cancelled=lambda: False)
    assert pickle.loads(pickle.dumps(answer)) == question()


def test_the_stored_names_of_the_kinds_never_change():
    names = (
        "no_change needless missed_build too_soon buries cell_needed place_needed column_needed unexplained"
    )
    assert list(Kind) == names.split()
