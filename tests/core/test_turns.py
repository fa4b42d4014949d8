import pytest

from cardgames.core.moves import parse_move
from cardgames.core.playthrough import moments
from cardgames.core.record import Act, Entry
from cardgames.core.turns import Turns, first_lasting_lead
from cardgames.games.eight_off.game import EIGHT_OFF

MOVES = {
    "a": parse_move("6D>cell2"),
    "b": parse_move("8S>cell4"),
    "c": parse_move("8D>cell6"),
    "d": parse_move("QS>cell8"),
}
NAMES = {move: name for name, move in MOVES.items()}


def turns_of(log, counts=lambda move: True):
    record = EIGHT_OFF.new_record(deal=1)
    record.log += [
        Entry(1000 * at, Act.MOVE, (MOVES[word],)) if word in MOVES else Entry(1000 * at, Act(word))
        for at, word in enumerate(log.split())
    ]
    return Turns(list(moments(EIGHT_OFF, record)), counts)


@pytest.mark.parametrize(
    ("log", "listed"),
    [
        ("a b undo c start-over d", "1.1a 1.2b- 1.2c 2.1d"),
        ("a b undo redo c", "1.1a 1.2b- 1.2b 1.3c"),
        ("a start-over b undo undo c", "1.1a 2.1b- 1.2c"),
        ("a start-over undo redo b", "1.1a 2.1b"),
        ("a b restart c", "1.1a 1.2b 2.1c"),
    ],
)
def test_moves_are_numbered_within_their_attempt_and_known_to_be_undone(log, listed):
    moves = [turn for turn in turns_of(log).all if turn.move]
    shown = [f"{turn.section}.{turn.number}{NAMES[turn.move]}{'-' * turn.undone}" for turn in moves]
    assert shown == listed.split()


def test_a_move_that_does_not_count_has_no_number():
    turns = turns_of("a b c", counts=lambda move: move != MOVES["b"])
    assert [turn.number for turn in turns.all] == [1, None, 2, None]


@pytest.mark.parametrize(
    ("log", "at", "played"),
    [
        ("a b c undo undo d", 0, "ad"),
        ("a b c undo undo d", 1, "bc"),
        ("a b c undo undo d", 3, ""),
        ("a b start-over c", 0, "ab"),
    ],
)
def test_what_was_played_from_a_moment(log, at, played):
    assert "".join(NAMES[move] for move in turns_of(log).played_from(at)) == played


@pytest.mark.parametrize(
    ("ours", "theirs", "lead"),
    [([0, 2, 2, 5, 9], [0, 1, 3, 3, 4, 9], 3), ([0, 0, 1], [0, 0], 2), ([0, 3, 9], [0, 1, 9], None)],
)
def test_the_first_lead_that_lasts(ours, theirs, lead):
    assert first_lasting_lead(ours, theirs) == lead
