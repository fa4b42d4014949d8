"""The warning of a lost game, and the question before help costs a medal."""

import random

import pytest

from cardgames.games.eight_off import gestures
from cardgames.games.eight_off.rules import RULES
from cardgames.ui.base import commands
from cardgames.ui.games.eight_off import options
from tests.player import texts

QUESTION, LOST = "Medals are for games without help", "This position cannot be won."


@pytest.fixture
def newcomer(player):
    player.agrees_to = ()
    return player


def test_a_hint_asks_until_the_player_has_once_agreed(newcomer):
    newcomer.eight_off(2).click(newcomer.state.columns[0][-1])
    newcomer.command(commands.HINT)
    assert QUESTION in texts(newcomer.dialog)
    newcomer.press_button("Cancel")
    assert newcomer.in_progress.unaided
    newcomer.command(commands.HINT)
    newcomer.press_button("Show the hint")
    assert newcomer.message and not newcomer.in_progress.unaided
    newcomer.choose(ask_before_ending=False)
    newcomer.relaunch("eight-off", 3).command(commands.HINT)
    assert (newcomer.dialog, newcomer.in_progress.deal, newcomer.in_progress.unaided) == (None, 3, False)


def test_nothing_is_asked_where_no_medal_is_at_stake(newcomer):
    newcomer.eight_off(2, ask_before_ending=False).click(newcomer.state.columns[0][-1])
    newcomer.command(commands.GIVE_UP)
    newcomer.press_button("Play again")
    newcomer.choose(indicator=True)
    assert newcomer.message == ""
    newcomer.command(commands.HINT)
    assert (newcomer.dialog, newcomer.in_progress.unaided) == (None, False)


def test_the_way_back_from_a_dead_end_asks_first(newcomer):
    newcomer.eight_off(1, animation="none")
    chance = random.Random(1)
    while not gestures.is_stuck(newcomer.state):
        newcomer.session.play(chance.choice(RULES.legal_moves(newcomer.state)))
    assert newcomer.message == "No move is left."
    newcomer.press_button(options.REWIND.text())
    assert QUESTION in texts(newcomer.dialog) and newcomer.in_progress.unaided
    newcomer.press_button("Go back")
    assert not (gestures.is_stuck(newcomer.state) or newcomer.in_progress.unaided)


def test_no_warning_is_given_until_its_cost_is_agreed_to(newcomer):
    newcomer.eight_off().choose(indicator=True)
    newcomer.throw_the_win_away()
    assert "costs the medal" in newcomer.message and newcomer.in_progress.unaided
    newcomer.press_button("Warn me")
    assert (newcomer.message, newcomer.in_progress.unaided) == (LOST, False)


def test_the_warning_can_be_declined(newcomer):
    newcomer.eight_off(indicator=True).press_button("No warnings")
    assert (newcomer.message, newcomer.preferences.get("indicator")) == ("", False)


def test_the_table_speaks_only_while_the_game_is_lost(player):
    player.eight_off(indicator=True)
    assert (player.message, player.in_progress.unaided) == ("", True)
    player.throw_the_win_away()
    assert (player.message, player.in_progress.unaided) == (LOST, False)
    player.press_button("Undo")
    assert player.message != LOST
