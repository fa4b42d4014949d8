"""Par, the figure to beat and the verdict, in the window."""

from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from cardgames.core.moves import Move
from cardgames.games import counting
from cardgames.ui.base import commands
from cardgames.ui.widgets.medal import MedalView
from tests.player import EIGHT_OFF, NO_BUTTON, texts
from tests.storage.histories import eight_off_game


def shown(player):
    player.wait_for_answers(par=True)
    status = player.page.status.shown
    return status.moves, status.par, status.to_beat


def waste(player, moves):
    for _ in range(moves):
        player.drag(next(filter(None, player.state.cells)), player.state.free_cells[0])


def play_pasted(player, heading):
    QGuiApplication.clipboard().setText(f"Cardgames · {heading}")
    player.command(commands.PASTE)
    player.press_button("Play")


def win_at_par(player):
    for move in player.line():
        player.play(move)
    player.wait_for_answers(par=True)
    player.settle()


def test_par_and_the_best_medal_left_stand_beside_the_moves_unless_hidden(player):
    assert shown(player.eight_off(2)) == ("0 moves", "par 14 (the fewest that win)", "Gold: 14 moves")
    waste(player, 15)
    assert shown(player)[::2] == ("15 moves", "Silver: 18 moves")
    player.choose(show_par=False)
    assert shown(player) == ("15 moves", "", "")


def test_after_a_hint_only_par_is_left_to_aim_at(player):
    assert shown(player.eight_off(2))[2]
    player.command(commands.HINT)
    assert shown(player)[1:] == ("par 14 (the fewest that win)", "")


@pytest.mark.parametrize(
    "wake", [lambda player: player.wait(1000), lambda player: player.move("AH", NO_BUTTON)]
)
def test_a_resumed_game_gets_its_par_once_the_app_has_started(player, wake):
    counting.save(player.launch().store, eight_off_game(2, moves=8))
    assert shown(player.relaunch(EIGHT_OFF))[1] == "" and player.session.record.has_moves
    wake(player)
    assert shown(player)[1].startswith("par 14")


@pytest.mark.parametrize(
    ("tag", "during", "verdict"),
    [
        ("m16", "Your friend: 16 moves", "You beat your friend’s 16 by 2 moves"),
        ("m14", "Your friend: 14 moves", "A tie with your friend’s 14"),
        ("m13", "Your friend: 13 moves", "Your friend’s 13 wins by 1 move"),
        ("m16 h", "Your friend: 16 moves (with help)", "Your friend: 16 moves (with help)"),
    ],
)
def test_a_friends_result_is_the_one_to_beat_even_after_a_restart_of_the_app(player, tag, during, verdict):
    play_pasted(player.eight_off(2, animation="none"), f"Eight Off · #2 [{tag}]")
    assert shown(player)[2] == shown(player.relaunch())[2] == during
    win_at_par(player)
    assert verdict in texts(player.page.panel)


def test_a_friends_daily_is_kept_too(player):
    play_pasted(player.launch(), "Eight Off · 2027-01-04 [m40]")
    assert player.page.status.shown.to_beat == "Your friend: 40 moves"


def test_a_later_try_is_measured_against_the_best_and_has_no_place_for_a_medal(player):
    waste(player.eight_off(2, animation="none"), 3)
    win_at_par(player)
    player.press_button("Same deal again")
    win_at_par(player)
    said = {
        "Best on this deal",
        "Medals are for first tries",
        "You beat your best on this deal, 17, by 3 moves",
    }
    assert said <= set(texts(player.page.panel))
    assert player.page.panel.findChild(MedalView).isHidden()


def test_a_medal_that_is_found_late_arrives_on_the_same_panel(player):
    player.eight_off(2, animation="none")
    for move in player.line():
        if len(player.session.playthrough.line) == 14:
            player.relaunch()  # par is forgotten, and sought only after the last move
        player.play(move)
    panel, place = player.page.panel, player.page.panel.geometry()
    assert "Working out par…" in texts(panel)
    player.heard()
    player.wait_for_answers(par=True)
    assert (player.page.panel, panel.geometry(), panel.findChild(MedalView).medal) == (panel, place, "gold")
    assert "Gold medal" in " ".join(player.heard())


def test_a_game_given_up_has_one_main_button(player):
    waste(player.eight_off(2, ask_before_ending=False), 1)
    player.command(commands.GIVE_UP)
    roles = {each.text(): each.property("role") for each in player.page.panel.findChildren(QPushButton)}
    assert roles == {
        "New game": "primary",
        "Review": "link",
        "Same deal again": "link",
        "Copy result": "link",
    }


def copy_by_key(player):
    QTest.keyClick(player.window.focusWidget(), "c", Qt.KeyboardModifier.ControlModifier)
    player.wait_for_answers()
    return QGuiApplication.clipboard().text()


def test_the_copy_key_copies_the_board_during_play_and_then_the_result(player):
    assert "Freecells:" in copy_by_key(player.eight_off(2, animation="none"))
    win_at_par(player)
    assert copy_by_key(player).startswith("Cardgames · Eight Off · #2 [m14]")


def test_the_copy_key_copies_a_result_of_8s_wild_too(player):
    player.eights_wild().choose(ask_before_ending=False)
    player.play(player.session.rules.legal_moves(player.state)[0])
    player.command(commands.GIVE_UP)
    assert copy_by_key(player).startswith("Cardgames · 8s Wild · #1 [x]")


def test_a_medal_is_offered_only_while_a_move_is_left_for_it(player):
    """Deal 2 has par 14, so bronze takes 21."""
    player.eight_off(2)
    card = next(filter(None, player.state.cells))
    offered = []
    for _ in range(21):
        player.page.play(Move(card, player.state.free_cells[0]))
        player.wait_for_answers(par=True)
        offered.append(player.page.status.shown.medal)
    assert offered == ["gold"] * 13 + ["silver"] * 4 + ["bronze"] * 3 + [None]


def test_winning_a_daily_tells_its_streak_unless_it_is_an_old_one_outside_it(player):
    def streak_after_winning(days_ago):
        player.app.services.play_daily(EIGHT_OFF, player.today - timedelta(days=days_ago))
        player.settle()
        player.win()
        player.settle()
        return [text for text in texts(player.page.panel) if text.startswith("Daily streak")]

    player.launch()
    assert list(map(streak_after_winning, (1, 0, 9))) == [
        ["Daily streak: 1 day"],
        ["Daily streak: 2 days"],
        [],
    ]
