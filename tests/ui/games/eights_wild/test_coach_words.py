import pytest

from cardgames.core.cards import parse_cards
from cardgames.core.moves import parse_move
from cardgames.games.eights_wild.coach.facts import Claim, Fact
from cardgames.games.eights_wild.coach.hints import hint
from cardgames.games.eights_wild.coach.parts import Part
from cardgames.games.eights_wild.coach.reasons import Placing, Reason
from cardgames.games.eights_wild.coach.review import weigh
from cardgames.ui.games.eights_wild.coach_words import hint_text, kind_names, reason_text
from tests.games.stacked import wild_position


@pytest.mark.parametrize("kind", Part)
def test_every_reason_is_one_sentence_that_names_both_moves(kind):
    ten, top, queen, *cards = parse_cards("TH 2H QS 3C 3D")
    for fact in (None, *(Fact(claim, tuple(cards), 2, 1) for claim in Claim)):
        text = reason_text(Reason(kind, Placing(ten, top), Placing(queen, None), fact, ()))
        assert text.startswith("10♥ on 2♥ ") and "Q♠ on an empty drop" in text
        assert text.endswith(".") and text.count(".") == 1 and "{" not in text
    assert kind_names()[kind]


def test_a_better_move_that_spends_an_eight_says_so():
    state = wild_position("6D QD 4H 8H 6C", tops="7S AS 9D")
    text = reason_text(weigh(state, parse_move("6D>drop3")).reason)
    assert text.startswith(
        "8♥ on 7♠, though it spends an 8, is likelier to clear the round: you can finish with"
    )


@pytest.mark.parametrize(
    ("tops", "text"),
    [("2H 9S KC", "5♥ on 2♥ is the only move."), ("2H 9H KC", "5♥ on 2♥ is as good as any move here.")],
)
def test_a_hint_with_no_reason_says_why_it_has_none(tops, text):
    state = wild_position("5H", tops=tops)
    assert hint_text(hint(state), state) == text
