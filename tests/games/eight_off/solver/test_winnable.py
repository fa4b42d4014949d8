from itertools import count
from random import Random

import pytest

from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver import winnable
from cardgames.games.eight_off.solver.card_sets import search_start
from cardgames.games.eight_off.solver.par import shortest
from cardgames.games.eight_off.solver.win_search import Cancelled, exhaust
from cardgames.games.eight_off.solver.winnable import Verdict, decide, solve
from cardgames.games.eight_off.state import CELL, HOME, dealt
from tests.games.eight_off.positions import (
    crowded_kings,
    endgame,
    in_cells,
    mid_game,
    scattered,
    settled,
    wins,
)
from tests.games.eight_off.solver import plain
from tests.games.eight_off.solver.cross_check import cross_check

# Every unwinnable deal up to 12,000, as agreed by two independent solvers.
LOST = [
    465,
    644,
    2344,
    3183,
    3540,
    3827,
    4191,
    5344,
    5727,
    6611,
    6724,
    7568,
    7636,
    7999,
    8489,
    9718,
    10248,
    10832,
]


def plays(moves):
    return [move for move in moves if move.to.kind != HOME]


@pytest.mark.slow
def test_verdicts_match_the_reference():
    verdicts = {number: decide(dealt(number)) for number in range(1, 12_001)}
    others = {number: verdict for number, verdict in verdicts.items() if verdict is not Verdict.WINNABLE}
    assert others == dict.fromkeys(LOST, Verdict.LOST)


@pytest.mark.slow
@pytest.mark.parametrize(("generate", "positions"), [(scattered, 1500), (crowded_kings, 500), (mid_game, 20)])
def test_agrees_with_the_plain_search(generate, positions):
    checked = cross_check(generate, positions, seed=1)
    assert min(checked["winnable"], checked["lost"]) > positions // 5


def test_the_plain_search_finds_wins_too():
    rng = Random(2)
    for state in (scattered(rng) for _ in range(150)):
        cells = max(in_cells(state), 2)
        assert plain.winnable(state, cells) == (decide(state, cells) is Verdict.WINNABLE)


@pytest.mark.parametrize(
    ("columns", "held", "fewest"),
    [
        pytest.param(
            "KC QC|KD|6S 9H TD TC|7H 9S JS 9C 9D|7D QD KS QS|8C 8D TS|5S 8S JH JC QH JD|7S 8H TH",
            "KH",
            2,
            id="to a king from a cell",
        ),
        pytest.param(
            "KC QC|KS|5D QD JS KD|6D 6C 9S TH 8C 9H|5C 8D|7C TC 9C JH QS KH QH|7D JC JD TS TD|9D",
            "",
            1,
            id="to a king that no cell could hold",
        ),
    ],
)
def test_a_king_may_have_to_give_up_its_column(columns, held, fewest):
    state = endgame(columns, held)
    assert exhaust(search_start(state), fewest)
    assert wins(state, solve(state, fewest).moves, fewest)
    assert decide(state, fewest - 1) is Verdict.LOST
    assert not plain.winnable(state, fewest - 1)


def test_only_a_king_takes_an_empty_column():
    assert decide(endgame("JC QC|KC"), 0) is Verdict.WINNABLE  # the queen has her king
    assert decide(endgame("QC KC"), 0) is Verdict.WINNABLE
    assert decide(endgame("KC JC QC"), 0) is Verdict.LOST


@pytest.mark.slow
@pytest.mark.parametrize("cells", range(4, 9))
def test_lines_win_within_the_cells(cells):
    for state in map(dealt, range(1, 41)):
        verdict, moves = solve(state, cells)
        assert verdict is decide(state, cells)
        assert wins(state, moves, cells) if verdict is Verdict.WINNABLE else moves == ()


def test_cards_go_home_as_soon_as_they_can():
    for state in map(dealt, range(1, 11)):
        for move in solve(state).moves:
            assert (move.to.kind == HOME) == bool(RULES.auto_moves(state))
            state = RULES.apply(state, move)


def wins_in_some_cells(state, moves):
    """Whether the moves win, with foundation moves made at once and each card sent to the like pile."""
    state = settled(state)
    for card, to in moves:
        if card.rank > state.homes[card.suit]:
            like = [move for move in RULES.moves_of(state, card) if move.to.kind == to.kind]
            if not like or to.kind == CELL == state.pile_of(card).kind:
                return False
            state = settled(RULES.apply(state, like[0]))
    return RULES.is_over(state)


@pytest.mark.parametrize("number", range(1, 6))
def test_no_move_and_no_trip_there_and_back_is_needless(number):
    state = dealt(number)
    line = plays(solve(state).moves)
    assert wins_in_some_cells(state, line)
    for first, move in enumerate(line):
        rest = line[first + 1 :]
        assert not wins_in_some_cells(state, line[:first] + rest)
        if back := next((later for later in rest if later.card == move.card), None):
            rest.remove(back)
            assert not wins_in_some_cells(state, line[:first] + rest)


@pytest.mark.slow
def test_the_best_line_is_shorter_and_always_the_same():
    state = dealt(3)
    best = shortest(state)
    assert wins(state, best.moves)
    assert len(plays(best.moves)) < len(plays(solve(state).moves))
    assert shortest(state) == best


@pytest.mark.parametrize("find", [solve, shortest])
def test_positions_that_need_no_thought(find):
    assert find(endgame(""))[:2] == (Verdict.WINNABLE, ())
    assert [str(move.card) for move in find(endgame("KS QS")).moves] == ["QS", "KS"]
    assert find(dealt(644))[:2] == (Verdict.LOST, ())


def test_beyond_the_limit_the_verdict_is_unknown(monkeypatch):
    monkeypatch.setattr(winnable, "POSITION_LIMIT", 100)
    assert decide(dealt(644)) is Verdict.UNKNOWN
    assert solve(dealt(644)) == shortest(dealt(644))[:2] == (Verdict.UNKNOWN, ())


def test_more_cards_in_cells_than_cells_is_an_error():
    with pytest.raises(ValueError, match="more than 3"):
        decide(dealt(1), 3)


@pytest.mark.parametrize(
    ("find", "number", "polls"), [(decide, 1, 0), (decide, 465, 3000), (solve, 2, 20), (shortest, 1, 10_000)]
)
def test_every_stage_can_be_cancelled(find, number, polls):
    asked = count()
    with pytest.raises(Cancelled):
        find(dealt(number), cancelled=lambda: next(asked) >= polls)
    assert next(asked) == polls + 1
