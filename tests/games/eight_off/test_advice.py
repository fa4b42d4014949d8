from random import Random

import pytest

from cardgames.core.cards import KING, Card
from cardgames.games.eight_off.advice import Guide, Hint, Purpose
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver import Cancelled, Verdict, decide, solve
from cardgames.games.eight_off.state import CELL, COLUMN, HOME, dealt
from tests.games.eight_off.positions import endgame, settled, wins


@pytest.fixture
def solves():
    """The positions that guides have had solved."""
    return []


def counting_guide(solves):
    return Guide(lambda state, cancelled: solves.append(state) or solve(state))


def assert_true(hint, before, guide):
    """Check a hint's reason against the table."""
    move, card = hint.move, hint.card
    after = RULES.apply(before, move)
    source = before.pile_of(move.card)
    on_parent = move.to.kind == COLUMN and after.columns[move.to.number][-2:] == (card, move.card)
    match hint.purpose:
        case Purpose.GOES_HOME:
            assert sum(after.homes) == sum(before.homes) + 1
        case Purpose.FREES:
            assert card not in RULES.movable(before) and card in RULES.movable(after)
        case Purpose.DIGS:
            assert source.kind == COLUMN and card in after.columns[source.number][:-1]
            uses = (Card(card.rank - 1, card.suit), source), (card, (HOME, card.suit))
            assert next(m for m in guide.line(before).moves if m.card == card or m in uses) in uses
        case Purpose.FREES_CELL:
            assert on_parent and len(after.free_cells) == len(before.free_cells) + 1
        case Purpose.EMPTIES_COLUMN:
            assert after.columns.count(()) == before.columns.count(()) + 1
        case Purpose.KING_TO_COLUMN:
            assert move.card.rank == KING and after.columns[move.to.number] == (move.card,)
        case Purpose.BUILDS:
            assert on_parent and source.kind == COLUMN
        case _:
            pytest.fail(f"no check for {hint.purpose}")


@pytest.mark.slow
@pytest.mark.parametrize("auto_move", [True, False])
def test_hints_alone_win_200_deals(auto_move):
    """In every other deal the player also makes stray moves that keep it winnable."""
    rng = Random(1)
    finish = settled if auto_move else lambda state: state
    for number in range(1, 201):
        strays = 3 if number % 2 == auto_move else 0
        guide, state, since_stray = Guide(solve), finish(dealt(number)), set()
        while not RULES.is_over(state):
            if strays and rng.random() < 0.1:
                after = finish(RULES.apply(state, rng.choice(RULES.legal_moves(state))))
                if decide(after) is Verdict.WINNABLE:
                    state, strays, since_stray = after, strays - 1, set()
                    continue
            assert state not in since_stray, f"hints go round in circles in deal {number}"
            since_stray.add(state)
            state = finish(RULES.apply(state, guide.hint(state).move))


def test_every_reason_is_true():
    given = set()
    for state in map(dealt, range(201, 241)):
        guide = Guide(solve)
        while isinstance(hint := guide.hint(state), Hint):
            assert_true(hint, state, guide)
            given.add(hint.purpose)
            state = RULES.apply(state, hint.move)
    assert given == set(Purpose)


@pytest.mark.parametrize("auto_move", [True, False])
def test_the_line_is_kept_whichever_cell_or_empty_column_is_used(solves, auto_move):
    for state in map(dealt, range(1, 11)):
        guide = counting_guide(solves)
        while isinstance(hint := guide.hint(state), Hint):
            like = [
                move for move in RULES.moves_of(state, hint.move.card) if move.to.kind == hint.move.to.kind
            ]
            state = RULES.apply(state, like[-1])
            state = settled(state) if auto_move else state
        assert RULES.is_over(state)
    assert len(solves) == 10


def test_the_line_is_kept_after_undo_and_replaced_once_left(solves):
    guide, start = counting_guide(solves), settled(dealt(2))
    line = guide.line(start).moves
    assert guide.line(RULES.apply_all(start, line[:20])).moves == line[20:]
    assert guide.line(start).moves == line
    assert solves == [start]

    others = (move for move in RULES.legal_moves(start) if move.card != line[0].card)
    astray = RULES.apply(start, next(move for move in others if move.to.kind == CELL))
    assert wins(astray, guide.line(astray).moves)
    assert solves == [start, astray]


def test_hints_name_the_card_that_they_dig_for():
    guide, state, reasons = Guide(solve), endgame("KC TC JC QC"), []
    for _ in range(3):
        move, purpose, card = guide.hint(state)
        reasons.append((str(move.card), purpose, str(card)))
        state = RULES.apply(state, move)
    assert reasons == [
        ("QC", Purpose.DIGS, "TC"),
        ("JC", Purpose.FREES, "TC"),
        ("TC", Purpose.GOES_HOME, "None"),
    ]


def test_without_a_move_the_hint_is_the_verdict():
    assert Guide(solve).hint(dealt(644)) is Verdict.LOST
    assert Guide(solve).hint(endgame("")) is Verdict.WINNABLE


def test_a_cancelled_question_leaves_the_guide_usable():
    guide = Guide(solve)
    line = guide.line(dealt(1))
    with pytest.raises(Cancelled):
        guide.hint(dealt(2), lambda: True)
    assert guide.line(dealt(1), lambda: True) == line


@pytest.mark.parametrize("number", range(1, 6))
def test_hints_from_the_best_line_follow_it_to_the_win(number):
    guide, state, made = Guide(), dealt(number), []
    while isinstance(hint := guide.hint(state), Hint):
        assert_true(hint, state, guide)
        made.append(hint.move)
        state = RULES.apply(state, hint.move)
    assert RULES.is_over(state)
    assert len(made) <= len(solve(dealt(number)).moves)
