"""Whole games of 8s Wild in the window, on the test's clock."""

import pytest
from PySide6.QtWidgets import QWidget

from cardgames.games.eights_wild import figures as wild_figures
from cardgames.games.eights_wild.advice import hint
from cardgames.games.eights_wild.par import par
from cardgames.games.eights_wild.scoring import Ending
from cardgames.games.eights_wild.state import DROPS
from cardgames.ui.base import commands
from cardgames.ui.games.eights_wild import options as wild_options
from cardgames.ui.play.clock import AwakeClock
from cardgames.ui.play.sounds import Sound
from tests.games.stacked import wild_decks
from tests.player import EIGHTS_WILD, texts


def click_out(player, move):
    player.click(move.card)
    if player.view.picker.selected:
        player.click(move.to)


def play_round(player):
    for move in par(player.state, width=20).moves:
        player.wait(500)
        click_out(player, move)
    player.settle()


@pytest.mark.slow
def test_three_rounds_by_mouse(player):
    player.eights_wild()
    for onward in ("Start round 2", "Start the bonus round"):
        play_round(player)
        assert f"{player.state.tally.total:,}" in texts(player.page.panel)
        assert player.results == []
        player.wait(60_000)
        player.press_button(onward)
        assert player.state.time_left == 120_000
    play_round(player)
    (result,) = player.results
    assert (result.result, result.score) == ("finished", player.state.score)
    assert texts(player.page.panel)[:2] == [f"Final score: {result.score:,}", "Cleared! · ★ Your best score"]
    summary = wild_figures.summary(player.store.query)
    assert (summary.rounds_cleared, summary.bonus_rounds, sum(summary.points.values())) == (
        3,
        1,
        result.score,
    )
    player.press_button("Play again")
    assert ("Score to beat", f"{result.score:,}") in player.scene.presenter.score.values


def test_the_clock_starts_only_when_the_player_is_ready(player):
    player.launch(EIGHTS_WILD, 1).wait(30_000)
    player.click("JD")
    assert (player.scene.covered, player.state.time_left, player.view.picker.selected) == (
        True,
        120_000,
        None,
    )
    player.press_button("Start the clock")
    player.wait(5_000)
    assert player.scene.presenter.timer.values[1:3] == ("1:55", 29)


def test_a_click_selects_when_several_drops_would_take_the_card(player):
    player.eights_wild().click("JD")
    assert (str(player.view.picker.selected), player.state.score) == ("JD", 0)
    player.click(DROPS[2])
    assert str(player.state.drops[2].top) == "JD"


def test_a_stall_costs_its_true_time_a_sleep_none_and_a_late_move_is_not_taken(player):
    player.game_clock = AwakeClock(player.clock)  # as the app has it
    player.eights_wild().drag("JD", DROPS[0])
    player.wait(125_000)
    assert player.state.time_left == 120_000
    for _ in range(59):
        player.wait(2_000)
    player.clock.now += 2_500  # no tick in between
    player.drag("2D", DROPS[0])
    assert (player.state.ending, player.state.score) == (Ending.TIME_UP, 500)
    assert player.in_progress.milliseconds == 120_000


def test_a_game_without_the_points_ends_after_two_rounds(player):
    player.eights_wild().drag("JD", DROPS[0])
    for _ in range(120):
        player.wait(1000)
    assert player.speaker.played.count((Sound.TICK, 0)) >= 9
    player.settle()
    player.press_button("Start round 2")
    player.wait(120_000)
    assert [(result.result, result.score, result.milliseconds) for result in player.results] == [
        ("finished", 500, 240_000)
    ]


def test_losing_the_focus_pauses(player):
    player.eights_wild().wait(1000)
    other = QWidget()
    other.show()
    other.activateWindow()
    player.wait_for_answers()
    player.wait(50_000)
    assert (player.scene.covered, player.state.time_left, player.state.ring_left) == (True, 119_000, 2000)
    other.close()


def test_a_game_comes_back_paused_with_the_time_it_had(player):
    player.eights_wild().drag("JD", DROPS[0])
    player.wait(7_300)
    state = player.state
    player.relaunch().wait(9_000)
    assert (player.state, player.scene.covered) == (state, True)
    assert "Paused" in texts(player.page.panel)


def test_an_abandoned_game_is_played_but_has_no_place(player):
    player.eights_wild().drag("JD", DROPS[0])
    player.command(commands.NEW)
    player.press_button("Give up this game")
    player.command(commands.NEW)
    summary = wild_figures.summary(player.store.query)
    assert (summary.played, summary.best_scores, player.results[0].result) == (1, [], "abandoned")


def test_the_exchange_and_a_lone_8_are_announced_and_matches_rise_in_pitch(player):
    player.eights_wild().controller.begin(deal=1, cards=wild_decks("2C 2D 2H 3C 4C 5H 6H 7H 9H 8H TH JH"))
    player.press_button("Start the clock")
    for card, drop in (("2D", 0), ("2H", 0), ("2C", 0), ("3C", 1), ("4C", 2)):
        player.drag(card, DROPS[drop])
    assert [step for sound, step in player.speaker.played if sound is Sound.MATCH] == [0, 1]
    assert player.message == "Only an 8 fits."
    player.choose(ask_before_ending=False)
    player.controller.begin(deal=1, cards=wild_decks("2C 3C 4C 5H 6H 7H 9H TH"))
    player.press_button("Start the clock")
    for drop, card in enumerate(("2C", "3C", "4C")):
        player.drag(card, DROPS[drop])
    assert (player.message, player.state.time_left) == (
        "No card fitted, so your hand was exchanged.",
        112_000,
    )


def test_a_scored_game_has_no_undo_hint_or_tip(player):
    player.eights_wild().drag("JD", DROPS[0])
    assert not any(map(player.can, (commands.UNDO, commands.HINT, commands.RESTART)))
    assert player.message == ""


@pytest.mark.slow
def test_practice_has_hints_and_undo_no_clock_and_no_record(player):
    player.eights_wild().command(wild_options.PRACTICE)
    start = player.state
    while not player.session.rules.is_over(player.state):
        player.wait(200_000)
        if player.state.ending:
            player.session.next_round()
        player.command(commands.HINT)
        assert player.view.highlights.hint == hint(player.state).move
        player.play(player.view.highlights.hint)
    player.command(commands.RESTART)
    assert player.state == start
    player.command(commands.NEW)
    assert player.results == []


def test_par_is_beside_the_score_and_its_line_can_be_watched(player):
    best = par(player.eights_wild().state, width=20)
    player.wait_for_answers(par=True)
    player.wait(120_000)
    player.settle()
    shown = texts(player.page.panel)
    assert shown[shown.index("Par (best found)") + 1] == f"{best.points:,}"
    assert "Par knew the order of the stock, and leaves speed and time aside." in shown
    player.press_button("Watch par")
    player.screen.timeline.setValue(player.screen.timeline.maximum())
    assert player.scene.state.score == best.points
    assert player.scene.presenter.timer.values[:2] == ("Round 1", "")
    player.press_button("Close")
    player.press_button("Start round 2")


def test_the_daily(player):
    player.launch().command(commands.DAILY)
    player.press_button("Play 8s Wild")
    assert (player.in_progress.deal, player.in_progress.daily) == (2027010400, player.today)


def test_a_game_without_a_move_gets_no_place(player):
    player.eights_wild().wait(120_000)
    player.session.next_round()
    player.wait(120_000)
    assert (texts(player.page.panel)[1], player.results) == ("Time is up · Not counted", [])


def test_par_arrives_in_the_panel_that_is_showing(player):
    player.launch(EIGHTS_WILD, 1).session.resume()
    player.wait(120_000)
    panel = player.page.panel
    assert "…" in texts(panel)
    player.wait_for_answers(par=True)
    assert (player.page.panel, "…" in texts(panel)) == (panel, False)
