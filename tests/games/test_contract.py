"""What holds for every game."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgames.core.cards import DECK
from cardgames.core.dealer import LAST_DEAL
from cardgames.core.history import ListHistory
from cardgames.core.moves import IllegalMove, Move
from cardgames.core.playthrough import Playthrough, moments
from cardgames.core.record import Act, Entry, Mode, Record, parse_record
from cardgames.games.eight_off.rules import RULES as EIGHT_OFF
from cardgames.games.eights_wild.rules import RULES as EIGHTS_WILD
from cardgames.play.undo import UndoStackHistory

pytestmark = pytest.mark.parametrize("rules", [EIGHT_OFF, EIGHTS_WILD], ids=lambda rules: rules.game)
deals = st.integers(1, LAST_DEAL)
choices = st.lists(st.integers(0, 1000), min_size=20, max_size=90)


def new_game(rules, deal, mode=Mode.PRACTICE, history=ListHistory):
    return Playthrough(rules, Record(rules.game, rules.version, rules.deal(deal), mode, deal), history)


def play(game, picks):
    """Makes a move for each pick while there is one, yielding after each."""
    for pick in picks:
        game.record.milliseconds += pick
        if not (moves := game.rules.legal_moves(game.state)):
            return
        move = moves[pick % len(moves)]
        following = game.rules.auto_moves(game.rules.apply(game.state, move))
        game.perform(Entry(game.record.milliseconds, Act.MOVE, (move, *following)))
        yield


@given(deals, choices, st.sampled_from([Mode.COUNTED, Mode.PRACTICE]))
def test_no_card_is_lost_or_doubled(rules, deal, picks, mode):
    game = new_game(rules, deal, mode)
    for _ in play(game, picks):
        assert tuple(sorted(card for cards in rules.piles(game.state).values() for card in cards)) == DECK


@pytest.mark.parametrize("history", [ListHistory, UndoStackHistory])
@given(deals, choices)
def test_undo_and_redo_are_exact(rules, history, deal, picks):
    game = new_game(rules, deal, history=history)
    states = [game.state, *(game.state for _ in play(game, picks))]
    for act, expected in ((Act.UNDO, states[-2::-1]), (Act.REDO, states[1:])):
        for state in expected:
            game.perform(Entry(0, act))
            assert game.state == state
        with pytest.raises(ValueError, match="cannot"):
            game.perform(Entry(0, act))


@given(deals, choices, st.sampled_from([Mode.COUNTED, Mode.PRACTICE]))
def test_a_record_replays_to_the_same_game(rules, deal, picks, mode):
    game = new_game(rules, deal, mode)
    for _ in play(game, picks):
        if game.can_undo and len(game.record.log) % 5 == 0:
            game.perform(Entry(game.record.milliseconds, Act.UNDO))
    record = parse_record(game.record.to_json())
    assert record == game.record
    assert Playthrough(rules, record).state == game.state
    assert len(list(moments(rules, record))) == len(record.log) + 1


@pytest.mark.slow
@given(deals, choices)
def test_every_move_not_listed_is_refused_and_changes_nothing(rules, deal, picks):
    game = new_game(rules, deal)
    list(play(game, picks))
    legal, state, logged = rules.legal_moves(game.state), game.state, len(game.record.log)
    for move in {Move(card, pile) for card in DECK for pile in rules.piles(state)} - set(legal):
        with pytest.raises(IllegalMove):
            game.perform(Entry(0, Act.MOVE, (move,)))
    assert (game.state, len(game.record.log)) == (state, logged)
