"""The indicator, Hint, the way back, Show me and the review, in the window."""

from PySide6.QtWidgets import QToolButton

from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver import Verdict, decide
from cardgames.ui.base import commands
from cardgames.ui.games.eight_off import options as off_options
from tests.player import texts
from tests.questions import lost_but_only_when_too_late


def press_tool(player, text):
    (tool,) = (
        each for each in player.page.findChildren(QToolButton) if each.isVisible() and each.text() == text
    )
    tool.click()
    player.wait_for_answers()


def test_following_hints_wins_but_not_unaided(player):
    player.eight_off()
    for _ in range(200):
        if player.can(commands.HINT):
            player.command(commands.HINT)
            assert player.message
            player.play(player.view.highlights.hint)
    assert [(result.result, result.unaided) for result in player.results] == [("won", False)]


def test_the_indicator_is_off_until_clicked_and_follows_every_move(player):
    status = player.eight_off().page.status
    assert status.shown.indicator == "off"
    status.indicator.click()
    player.wait_for_answers()
    assert (status.shown.indicator, player.in_progress.unaided) == ("winnable", True)
    player.throw_the_win_away()
    assert (status.shown.indicator, player.in_progress.unaided) == ("lost", False)
    player.session.undo()
    assert status.shown.indicator == "checking"
    player.wait_for_answers()
    assert status.shown.indicator == "winnable"


def test_a_loss_that_was_never_shown_leaves_the_game_unaided(player):
    player.eight_off().throw_the_win_away()
    player.command(commands.UNDO)
    player.win()
    assert player.results[0].unaided


def test_a_hint_for_an_earlier_position_is_never_shown(player):
    player.eight_off().controller.coach.hint()
    player.click("6D")
    player.wait_for_answers()
    assert (player.view.highlights.hint, player.in_progress.unaided) == (None, True)


def test_the_window_takes_moves_while_the_solver_is_busy(player, monkeypatch):
    monkeypatch.setattr("cardgames.ui.games.eight_off.coach.decide", lost_but_only_when_too_late)
    player.eight_off().choose(indicator=True)
    player.click("6D")
    assert (player.session.playthrough.step.move_count, player.page.status.shown.indicator) == (1, "checking")
    player.wait_for_answers()
    assert (player.page.status.shown.indicator, player.in_progress.unaided) == ("winnable", True)


def test_a_way_back_that_is_found_after_pause_is_not_taken(player):
    player.eight_off().throw_the_win_away()
    lost = player.state
    player.controller.coach.rewind()
    player.command(commands.PAUSE)
    player.session.go_to(0)
    assert (player.state, player.in_progress.unaided, player.scene.covered) == (lost, True, True)


def test_show_me_outlasts_a_pause(player):
    player.eight_off().command(off_options.SHOW_ME)
    player.press_button("Show me")
    for _ in range(2):
        player.command(commands.PAUSE)
    press_tool(player, "Step")
    assert (player.controller.demonstrating, player.session.playthrough.step.move_count) == (True, 1)


def test_hint_in_a_lost_position_offers_the_way_back(player):
    winnable = player.eight_off().throw_the_win_away()
    for move in RULES.legal_moves(player.state)[:1]:
        player.play(move)
    player.command(commands.HINT)
    assert player.message == "This position cannot be won."
    player.press_button("Back to the last winnable position")
    assert player.state == winnable


def test_show_me_asks_counts_as_giving_up_and_wins_nothing(player):
    player.eight_off().click("6D")
    player.command(off_options.SHOW_ME)
    assert player.results == []
    player.press_button("Show me")
    while not player.session.playthrough.closed:
        press_tool(player, "Step")
    player.settle()
    assert "Solved" in texts(player.page.panel)
    assert [(result.result, result.moves) for result in player.results] == [("lost", 1)]


def test_show_me_starts_from_the_last_winnable_position_and_can_be_taken_over(player):
    winnable = player.eight_off().throw_the_win_away()
    player.command(off_options.SHOW_ME)
    player.press_button("Show me")
    assert player.state == winnable
    move = player.view.highlights.hint
    player.play(move)
    assert not player.controller.demonstrating
    assert player.session.playthrough.step.moves[0] == move
    player.relaunch().win()
    assert [result.result for result in player.results] == ["lost"]


def test_the_review_marks_a_mistake_that_was_undone_with_a_move_that_wins(player):
    before = player.eight_off().throw_the_win_away()
    played = player.session.playthrough.step.moves[0]
    player.command(commands.UNDO)
    player.win()
    player.settle()
    player.press_button("Review")
    review = player.screen
    ((at, mistake),) = review.findings.mistakes.items()
    assert (review.timeline.value(), player.scene.state, mistake.played) == (at, before, played)
    assert decide(RULES.apply(before, mistake.better)) is Verdict.WINNABLE
    assert player.view.highlights.hint == mistake.better
    assert 0 < review.findings.best <= review.findings.moves
    assert review.summary_label.text().startswith("1 move threw the win away.")

    player.play(mistake.better)
    assert player.scene.state == before
    review.timeline.setValue(review.timeline.maximum())
    assert RULES.is_over(player.scene.state)
    player.press_button("Close")
    player.settle()
    assert "You won!" in texts(player.page.panel)


def test_after_giving_up_the_review_can_be_played_on_from(player):
    before = player.eight_off().throw_the_win_away()
    player.command(commands.GIVE_UP)
    player.press_button("Give up this game")
    player.press_button("Review")
    player.press_button("Play from here")
    assert player.state == before
    player.win()
    assert [result.result for result in player.results] == ["lost"]
