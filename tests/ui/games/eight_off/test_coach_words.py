import pytest

from cardgames.core.cards import parse_cards
from cardgames.games.eight_off.coach.aims import Aim, Gain, Payoff, Purpose, Use
from cardgames.games.eight_off.coach.causes import Cause, Kind
from cardgames.games.eight_off.coach.why_lost import Blunder, Diagnosis, Loss
from cardgames.ui.games.eight_off.coach.sentences import aim_text, cause_text, loss_text
from cardgames.ui.table.accessibility.announcer import sentences
from cardgames.ui.table.words import cards_named

KING, QUEEN, FIVE, FOUR, NINE, ACE = parse_cards("KS QS 5H 4H 9D AC")
AIM = Aim(Purpose.BUILD, QUEEN, gain=Gain(Use.OPENS_PLACE, FIVE, FOUR))
GAIN = "That uncovers 5♥, so that 4♥ can go on it."


@pytest.mark.parametrize(
    ("payoff", "words"),
    [
        (Payoff(ACE, 5, 0), "That uncovers A♣, and sends 5 cards to the foundations."),
        (Payoff(ACE, 5, 2), f"{GAIN} Then 2 moves will send 5 cards to the foundations."),
        (Payoff(ACE, 1, 1), f"{GAIN} A♣ is then 1 move away."),
        (Payoff(ACE, 5, 12), GAIN),
    ],
)
def test_an_aim_tells_its_payoff_if_a_person_can_see_that_far(player, payoff, words):
    player.launch()
    assert aim_text(AIM._replace(payoff=payoff)) == f"Get Q♠ onto K♠. {words}"


def test_a_move_that_digs_for_an_ace_is_called_sound():
    assert "need not move" in cause_text(Cause(Kind.NEEDLESS, NINE))
    assert (
        cause_text(Cause(Kind.NEEDLESS, NINE, digs_for=ACE))
        == "Digging for A♣ is sound, but it is quicker to leave 9♦ until its foundation takes it."
    )


@pytest.mark.parametrize("kind", Kind)
def test_every_cause_names_its_card(kind):
    assert NINE in cards_named(cause_text(Cause(kind, NINE, FOUR, AIM)))


@pytest.mark.parametrize("blunder", Blunder)
def test_a_loss_names_the_move_and_the_card_that_it_put_out_of_reach(blunder):
    assert {NINE, ACE} <= set(cards_named(loss_text(Loss(blunder, NINE, None, Diagnosis(1, ACE, KING)))))
    assert cards_named(loss_text(Loss(blunder, NINE, None, Diagnosis(1)))) == [NINE]


def test_a_hint_is_spoken_in_full():
    assert sentences([aim_text(AIM)]) == (
        "Get queen of spades onto king of spades. That uncovers 5 of hearts, so that 4 of hearts can go on it."
    )
