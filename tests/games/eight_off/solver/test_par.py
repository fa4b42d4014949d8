from itertools import count, pairwise

import pytest

from cardgames.core.moves import Move
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver import winnable
from cardgames.games.eight_off.solver.par import BestLine, ever_shorter, length_of, shortest
from cardgames.games.eight_off.solver.win_search import Cancelled
from cardgames.games.eight_off.solver.winnable import Verdict, solve
from cardgames.games.eight_off.state import CELLS, dealt
from tests.games.eight_off.positions import crowded_kings, endgame, scattered, wins
from tests.games.eight_off.solver import plain_par
from tests.games.eight_off.solver.cross_check_par import cross_check, late_game
from tests.games.eight_off.solver.pars import PARS


@pytest.mark.slow
@pytest.mark.parametrize("cells", PARS)
def test_par_is_proven_and_matches_the_reference(cells):
    for number, par in PARS[cells].items():
        line = shortest(dealt(number), cells)
        assert (line.length, line.proven) == (par, par is not None), number
        assert par is None or wins(dealt(number), line.moves, cells)


@pytest.mark.slow
@pytest.mark.parametrize(("generate", "positions"), [(scattered, 150), (crowded_kings, 40), (late_game, 30)])
def test_agrees_with_the_plain_search(generate, positions):
    assert cross_check(generate, positions, seed=1) > positions // 2


@pytest.mark.slow
def test_agrees_with_a_search_that_has_no_bound():
    assert cross_check(scattered, 25, seed=2, bounded=False) > 20


@pytest.mark.parametrize(
    ("columns", "held", "cells"),
    [
        ("KC QC|KD|6S 9H TD TC|7H 9S JS 9C 9D|7D QD KS QS|8C 8D TS|5S 8S JH JC QH JD|7S 8H TH", "KH", 2),
        ("KC QC|KS|5D QD JS KD|6D 6C 9S TH 8C 9H|5C 8D|7C TC 9C JH QS KH QH|7D JC JD TS TD|9D", "", 1),
    ],
)
def test_par_when_a_king_must_give_up_its_column(columns, held, cells):
    state = endgame(columns, held)
    assert shortest(state, cells)[2:] == (plain_par.par(state, cells, bounded=False), True)


def test_each_line_is_shorter_and_only_the_last_is_proven():
    state = dealt(1)
    *found, last = ever_shorter(state)
    assert len(found) > 1 and last.proven and last.length <= found[-1].length
    assert all(earlier.length > later.length for earlier, later in pairwise(found))
    for line in found:
        assert wins(state, line.moves) and line.length == length_of(line.moves) and not line.proven


@pytest.mark.parametrize("limit", [0, 3_000, 12_000])
def test_at_the_limit_the_line_wins_but_is_not_proven(limit):
    line = shortest(dealt(5), limit=limit)
    assert wins(dealt(5), line.moves) and not line.proven
    assert shortest(dealt(5), limit=limit) == line


def test_a_known_line_is_kept_unless_one_is_shorter():
    state = dealt(2)
    best = shortest(state)
    other = solve(state).moves
    assert length_of(other) > best.length == shortest(state, known=other).length
    assert shortest(state, known=other, limit=0).moves == other
    late = endgame("KC JC QC")
    known = (Move(late.columns[0][-1], CELLS[5]), *solve(late).moves[1:])
    assert list(ever_shorter(late, known=known)) == [BestLine(Verdict.WINNABLE, known, 1, True)]


def test_a_known_line_gives_way_to_foundation_moves_alone():
    state = endgame("KS QS")
    homeward = solve(state).moves
    known = (Move(homeward[0].card, CELLS[0]), *homeward)
    assert shortest(state, known=known) == shortest(state) == (Verdict.WINNABLE, homeward, 0, True)
    assert list(ever_shorter(endgame(""))) == [(Verdict.WINNABLE, (), 0, True)]


def test_a_false_known_line_is_refused():
    moves = solve(dealt(1)).moves
    with pytest.raises(ValueError, match="does not win"):
        shortest(dealt(1), known=moves[:-1])
    with pytest.raises(ValueError, match="more than 6"):
        shortest(dealt(1), 6, known=moves)


def test_par_falls_by_one_with_each_move_of_its_line():
    state = dealt(7)
    moves = shortest(state).moves
    for made, move in enumerate(moves[:40]):
        assert shortest(state)[2:] == (length_of(moves[made:]), True)
        state = RULES.apply(state, move)


def test_without_a_win_there_is_only_the_verdict(monkeypatch):
    assert list(ever_shorter(dealt(644))) == [(Verdict.LOST, (), None, False)]
    monkeypatch.setattr(winnable, "POSITION_LIMIT", 100)
    assert list(ever_shorter(dealt(644))) == [(Verdict.UNKNOWN, (), None, False)]


@pytest.mark.parametrize("polls", [0, 100, 5_000, 20_000])
def test_it_can_be_cancelled(polls):
    asked = count()
    with pytest.raises(Cancelled):
        shortest(dealt(5), cancelled=lambda: next(asked) >= polls)
    assert next(asked) == polls + 1
