from random import Random

import pytest

from cardgames.core.cards import KING, Card
from cardgames.games.eight_off.coach.aims import Aim, Purpose, explain
from cardgames.games.eight_off.coach.known_lines import KnownLines, best_line
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver.par import BestLine, length_of
from cardgames.games.eight_off.solver.winnable import Verdict, decide, solve
from cardgames.games.eight_off.state import CELL, HOME, dealt
from tests.games.eight_off.positions import endgame, settled, wins


def line_from(guide, state):
    """As the window's Adviser gets it."""
    if not guide.needed(state):
        guide.learn(state, best_line(state, ()))
    return guide.moves(state)


def assert_true(aim, state, line):
    """Play the line, and see that it does what the aim says."""
    if aim.purpose in (Purpose.SEND_HOME, Purpose.MOVE):
        assert (line[0].card, line[0].to.kind == HOME) == (aim.card, aim.purpose is Purpose.SEND_HOME)
        return
    first_dig = next(at for at, move in enumerate(line) if move.card not in state.cells)
    assert aim.after_a_cell == (first_dig > 0)
    if aim.after_a_cell:
        assert len(RULES.apply(state, line[0]).free_cells) == len(state.free_cells) + 1
    state, line = RULES.apply_all(state, line[:first_dig]), line[first_dig:]
    pile = state.pile_of(line[0].card)
    column = state.columns[pile.number]
    staying = column[: len(column) - aim.in_the_way]
    if aim.purpose is Purpose.EMPTY_COLUMN:
        assert (staying, aim.card.rank) == ((), KING)
        goal = (aim.card, pile)
    else:
        assert staying[-1] == aim.card
        child = Card(aim.card.rank - 1, aim.card.suit)
        goal = (aim.card, (HOME, aim.card.suit)) if aim.purpose is Purpose.DIG_FOR_HOME else (child, pile)
    before = line[: line.index(goal)]
    assert RULES.apply_all(state, before).columns[pile.number] == staying
    assert not {move.card for move in before} & set(staying)


@pytest.mark.slow
@pytest.mark.parametrize("auto_move", [True, False])
def test_hints_alone_win_200_deals(auto_move):
    """Half of them with auto-move. In every other one the player also makes stray moves that keep it winnable."""
    rng = Random(1)
    finish = settled if auto_move else lambda state: state
    for number in range(1 + auto_move, 201, 2):
        strays = 3 if number % 4 < 2 else 0
        guide, state, since_stray = KnownLines(), finish(dealt(number)), set()
        while not RULES.is_over(state):
            if strays and rng.random() < 0.1:
                after = finish(RULES.apply(state, rng.choice(RULES.legal_moves(state))))
                if decide(after) is Verdict.WINNABLE:
                    state, strays, since_stray = after, strays - 1, set()
                    continue
            assert state not in since_stray, f"hints go round in circles in deal {number}"
            since_stray.add(state)
            state = finish(RULES.apply(state, line_from(guide, state)[0]))


@pytest.mark.slow
def test_every_aim_is_true_and_nine_in_ten_are_specific():
    given = []
    for number in range(201, 231):
        guide, state = KnownLines(), settled(dealt(number))._replace(cell_count=8 - number % 3)
        while line := line_from(guide, state):
            hint = explain(state, line)
            assert_true(hint.aim, state, line)
            given.append(hint.aim.purpose)
            state = settled(RULES.apply(state, hint.move))
    assert set(given) >= {Purpose.DIG_FOR_HOME, Purpose.DIG_FOR_PARENT, Purpose.EMPTY_COLUMN}
    assert given.count(Purpose.MOVE) < len(given) / 10


@pytest.mark.slow
@pytest.mark.parametrize("auto_move", [True, False])
def test_the_line_is_kept_whichever_cell_or_empty_column_is_used(auto_move):
    for state in map(dealt, range(2, 7)):
        guide = KnownLines()
        line_from(guide, state)
        while line := guide.moves(state):
            like = [move for move in RULES.moves_of(state, line[0].card) if move.to.kind == line[0].to.kind]
            state = RULES.apply(state, like[-1])
            state = settled(state) if auto_move else state
        assert RULES.is_over(state)


@pytest.mark.slow
def test_only_a_shorter_line_replaces_one_that_is_kept():
    guide, start = KnownLines(), settled(dealt(19))
    long, short = solve(start).moves, best_line(start, ())
    guide.learn(start, BestLine(Verdict.WINNABLE, long, length_of(long), proven=False))
    assert guide.moves(RULES.apply_all(start, long[:20])) == long[20:]
    assert guide.needed(start) == (Verdict.WINNABLE, length_of(long), False)
    guide.learn(start, short)
    guide.learn(start, BestLine(Verdict.WINNABLE, long, length_of(long), proven=False))
    assert guide.moves(start) == short.moves != long

    others = (
        move for move in RULES.legal_moves(start) if move.card not in (short.moves[0].card, long[0].card)
    )
    astray = RULES.apply(
        start, next(move for move in others if move.to.kind == CELL and move.card not in start.cells)
    )
    assert guide.needed(astray) is None
    assert wins(astray, line_from(guide, astray)) or decide(astray) is Verdict.LOST


def test_hints_name_the_card_that_they_dig_for_and_count_down():
    guide, state, aims = KnownLines(), endgame("KC TC JC QC"), []
    for _ in range(3):
        move, aim = explain(state, line_from(guide, state))
        aims.append(aim)
        state = RULES.apply(state, move)
    ten = Card(10, 0)
    assert aims == [
        Aim(Purpose.DIG_FOR_HOME, ten, 2),
        Aim(Purpose.DIG_FOR_HOME, ten, 1),
        Aim(Purpose.SEND_HOME, ten),
    ]


def test_a_lost_position_has_no_line():
    guide = KnownLines()
    assert (line_from(guide, dealt(644)), guide.needed(dealt(644))) == ((), (Verdict.LOST, None, True))
