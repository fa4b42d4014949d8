"""What holds for every game."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgames.core.cards import DECK
from cardgames.core.dealer import LAST_DEAL
from cardgames.core.moves import IllegalMove, Move
from cardgames.core.playthrough import Playthrough, moments
from cardgames.core.record import Act, Entry, Mode, parse_entry, parse_record
from cardgames.games import GAMES

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
deals = st.integers(1, LAST_DEAL)
choices = st.lists(st.integers(0, 1000), min_size=20, max_size=90)


def new_game(game, deal, mode=Mode.PRACTICE):
    return Playthrough(game, game.new_record(deal=deal, mode=mode))


def play(playthrough, picks):
    """Makes a move for each pick while there is one, yielding after each."""
    for pick in picks:
        playthrough.record.milliseconds += pick
        if not (moves := playthrough.rules.legal_moves(playthrough.state)):
            return
        move = moves[pick % len(moves)]
        following = playthrough.rules.auto_moves(playthrough.rules.apply(playthrough.state, move))
        playthrough.perform(Entry(playthrough.record.milliseconds, Act.MOVE, (move, *following)))
        yield


@pytest.mark.slow
@given(deals, choices, st.sampled_from([Mode.COUNTED, Mode.PRACTICE]))
def test_no_card_is_lost_or_doubled(game, deal, picks, mode):
    playthrough = new_game(game, deal, mode)
    for _ in play(playthrough, picks):
        assert (
            tuple(sorted(card for cards in game.rules.piles(playthrough.state).values() for card in cards))
            == DECK
        )


@pytest.mark.slow
@given(deals, choices)
def test_undo_and_redo_are_exact(game, deal, picks):
    playthrough = new_game(game, deal)
    states = [playthrough.state, *(playthrough.state for _ in play(playthrough, picks))]
    for act, expected in ((Act.UNDO, states[-2::-1]), (Act.REDO, states[1:])):
        for state in expected:
            playthrough.perform(Entry(0, act))
            assert playthrough.state == state
        with pytest.raises(ValueError, match="cannot"):
            playthrough.perform(Entry(0, act))


def test_starting_over_is_a_step_that_begins_a_new_line(game):
    playthrough = new_game(game, 1)
    list(play(playthrough, [1, 2, 3]))
    first_line = playthrough.line
    playthrough.perform(Entry(0, Act.START_OVER))
    assert [(step.state, step.move_count) for step in playthrough.line] == [(first_line[0].state, 0)]
    list(play(playthrough, [4]))
    assert [step.move_count for step in playthrough.line] == [0, 1]
    for _ in range(2):
        playthrough.perform(Entry(0, Act.UNDO))
    assert playthrough.line == first_line


def test_restart_in_an_older_log_undoes_every_step(game):
    playthrough = new_game(game, 1)
    list(play(playthrough, [1, 2, 3]))
    playthrough.perform(parse_entry("9 restart"))
    assert not playthrough.can_undo
    playthrough.perform(parse_entry("9 redo"))
    assert playthrough.step.move_count == 1


@pytest.mark.slow
@given(deals, choices, st.sampled_from([Mode.COUNTED, Mode.PRACTICE]))
def test_a_record_replays_to_the_same_game(game, deal, picks, mode):
    playthrough = new_game(game, deal, mode)
    for _ in play(playthrough, picks):
        if playthrough.can_undo and len(playthrough.record.log) % 5 == 0:
            playthrough.perform(Entry(playthrough.record.milliseconds, Act.UNDO))
    record = parse_record(playthrough.record.to_json())
    assert record == playthrough.record
    assert Playthrough(game, record).state == playthrough.state
    assert len(list(moments(game, record))) == len(record.log) + 1


@pytest.mark.slow
@given(deals, choices)
def test_every_move_not_listed_is_refused_and_changes_nothing(game, deal, picks):
    playthrough = new_game(game, deal)
    list(play(playthrough, picks))
    legal, state, logged = (
        game.rules.legal_moves(playthrough.state),
        playthrough.state,
        len(playthrough.record.log),
    )
    for move in {Move(card, pile) for card in DECK for pile in game.rules.piles(state)} - set(legal):
        with pytest.raises(IllegalMove):
            playthrough.perform(Entry(0, Act.MOVE, (move,)))
    assert (playthrough.state, len(playthrough.record.log)) == (state, logged)
