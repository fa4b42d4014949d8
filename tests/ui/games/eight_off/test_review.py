"""The review of Eight Off, in the window. What both games share is tested here."""

import re

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from cardgames.core.cards import parse_card, parse_cards
from cardgames.core.moves import Move
from cardgames.games.coach import Outcome
from cardgames.games.eight_off import gestures
from cardgames.games.eight_off.boards.written import parse_written
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.state import CELLS, COLUMNS, dealt
from cardgames.ui.base import commands
from cardgames.ui.play.searches import SearchFailed
from cardgames.ui.play.sounds import Sound
from cardgames.ui.table.words import cards_named
from tests.player import EIGHT_OFF, wait_while
from tests.trainee import Trainee
from tests.ui.reviews import choose_in_menu, figures, open_review

pytestmark = pytest.mark.slow

WHY, WATCH = "Why, and what instead?", "Watch the better way"
LOSING_CLICKS = "7D 6D 3D QD JD TH 4C 5S 4S KH QH 9C 3S 5C 4C QS"
DETOUR_CLICKS = "TH 7C 3H QD JS 6S KS 8H KD QD JD TD 9D 7C 6C 7S 4D 8S KC 6D QS JS"


def click_through(player, deal, clicks, size=(1000, 700)):
    player.launch(EIGHT_OFF, deal, size).settle()
    for card in clicks.split():
        player.click(card)
        player.wait(1_000)
        player.settle()


def play_well(player, moves=99):
    for _, move in zip(range(moves), player.line(), strict=False):
        player.page.play(move)


def waste_a_move(player):
    player.page.play(Move(next(filter(None, player.state.cells)), player.state.free_cells[0]))


@pytest.fixture
def review(player):
    """Of a game that move 16 lost. The player went back, and won."""
    click_through(player, 2026123103, LOSING_CLICKS, (944, 492))
    player.command(commands.UNDO)
    play_well(player)
    return open_review(player)


@pytest.fixture
def small_costs(player):
    """The review of a win on deal 6, whose par is 20, in which moves 3 and 9 were wasted."""
    player.eight_off(6)
    for good_moves in (2, 5):
        play_well(player, good_moves)
        waste_a_move(player)
    play_well(player)
    return open_review(player)


def test_it_opens_on_the_move_that_lost_and_ends_with_one_lesson_and_a_new_game(player, review):
    story = "Move 16 lost the game. You went back, and won in 31."
    assert review.panel.summary.text() == story and story in " ".join(player.heard())
    assert review.panel.speech[:4] == (
        "Turning point 1 of 2",
        "Move 16: you played Q♠ to a cell",
        "This lost the game: after Q♠ took a cell, you could never free enough cells to reach 2♦.",
        "Get 2♦ to its foundation, without losing the game.",
    )
    assert (player.view.highlights.hint, set(player.view.highlights.named)) == (None, {*parse_cards("QS 2D")})
    player.press_button("Next")
    assert review.panel.speech.caption == "Turning point 2 of 2"
    player.press_button("Next")
    assert review.panel.speech[:2] == ("For your next game", "Keep two cells free")
    player.press_button("Previous")
    assert review.panel.speech.caption == "Turning point 2 of 2"
    player.press_button("Next")
    player.press_button("New game")
    assert not player.session.record.has_moves


def test_why_tells_the_payoff_and_marks_only_the_cards_that_it_names(player, review):
    player.press_button(WHY)
    text, highlights = review.panel.speech.text, player.view.highlights
    assert "get 8♣ onto 9♣" in text and "That uncovers 2♠, and sends 5 cards to the foundations." in text
    assert highlights.named == cards_named(text) and highlights.hint.card == parse_card("7H")


def test_a_move_that_cost_twelve_is_told_with_the_long_way_round(player):
    click_through(player, 1828650645, "5D JH 2C 9D")
    play_well(player)
    review = open_review(player)
    assert review.panel.speech.heading == "Move 4: you played 9♦ to a cell"
    assert review.panel.speech.text.startswith("This move cost 12 extra moves.")
    player.press_button(WHY)
    assert "the long way round: first get Q♠ onto K♠" in review.panel.speech.text


def test_one_plan_is_one_turning_point(player):
    click_through(player, 1057340633, DETOUR_CLICKS)
    play_well(player)
    review, advice = open_review(player), []
    while review.mistake:
        player.press_button(WHY)
        advice.append(review.panel.speech.text)
        player.press_button("Next")
    assert sum("Q♠ onto K♠" in text for text in advice) == 1


def test_the_task_of_a_detour_counts_down_to_its_end(player):
    click_through(player, 1057340633, DETOUR_CLICKS)
    play_well(player)
    review, trainee, counts = open_review(player), Trainee(player), []
    for _ in range(20):
        counts += figures(review.panel.speech.task)
        if trainee.attempt.is_solved:
            break
        trainee.play_best()
    assert trainee.attempt.is_solved and list(dict.fromkeys(counts)) == [3, 2, 1]


def test_the_player_plays_on_with_sound_and_free_undo_and_a_right_answer_does_not_freeze(player, review):
    trainee, start = Trainee(player), player.scene.state
    player.play(review.mistake.exercise.played)
    player.settle()
    assert player.scene.state == start and review.panel.speech.text.startswith("That loses the game: ")
    player.speaker.played.clear()
    trainee.play_best()
    assert (Sound.PLACE, 0) in player.speaker.played
    player.command(commands.UNDO)
    assert player.scene.state == start
    trainee.solve()
    assert review.panel.speech.heading == "✓ Fixed"
    assert "In your game you played Q♠ to a cell" in review.panel.speech.text
    solved = player.scene.state
    player.play(RULES.legal_moves(solved)[0])
    assert player.scene.state != solved and trainee.attempt.is_solved
    player.press_button("Show my move in the game")
    assert player.scene.state == start and len(player.results) == 1


def test_enter_goes_on_from_a_solved_turning_point_even_after_a_click_on_the_table(player, review):
    Trainee(player).solve()
    QTest.mouseClick(player.view.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(2, 2))
    player.keys(Qt.Key.Key_Return)
    assert review.panel.speech.caption == "Turning point 2 of 2"


def test_a_dragged_run_is_played_whole_and_undone_in_one_step(player, review):
    player.choose(drag_runs=True)
    trainee = Trainee(player)
    trainee.solve()
    for _ in range(30):
        state = player.scene.state
        runs = [
            (card, pile)
            for column in state.columns
            for card in column[:-1]
            for pile in COLUMNS
            if gestures.run_moves(state, card, pile)
        ]
        if runs:
            break
        trainee.play_best()
    card, pile = runs[0]
    player.drag(card, pile)
    assert player.scene.pile_of(card) == pile and player.scene.state.cells == state.cells
    player.command(commands.UNDO)
    assert player.scene.state == state


def test_an_answer_about_a_turning_point_that_was_left_is_never_shown(player, review):
    player.play(Trainee(player).wrong_move(Outcome.MISS))
    review.go_on.click()
    before = review.panel.speech, player.scene.state
    player.settle()
    assert (review.panel.speech, player.scene.state) == before


def test_the_better_way_is_watched_until_the_card_is_safe(player, review):
    start = player.scene.state
    player.press_button(WATCH)
    watching, card = player.screen, parse_card("2D")
    last = len(watching.moments) - 1
    assert figures(watching.panel.summary.text()) == [last]
    assert watching.moves.rows[1].note == "Q♠ to a cell"
    assert [each.step.state.pile_of(card).kind == "home" for each in watching.moments[-2:]] == [False, True]
    watching.go_to(1)
    player.press_button("Show my table instead")
    assert parse_card("QS") in player.scene.state.cells
    player.command(commands.BACK)
    assert (player.screen, player.scene.state) == (review, start)


def test_small_costs_are_no_turning_points_but_are_listed_and_can_be_opened(player, small_costs):
    story = "You won in 22 moves, par 20. Well played: there was no turning point."
    assert (small_costs.panel.summary.text(), small_costs.mistake) == (story, None)
    player.press_button("All moves")
    moves = player.screen
    assert [(row.number, row.note) for row in moves.moves.rows if row.note] == [("3", "+1"), ("9", "+1")]
    assert moves.panel.speech.text == "No move was better."
    moves.go_to(2)
    player.press_button("Watch the shortest win from here")
    count, cards, took = figures(player.screen.panel.summary.text())
    assert took > count and sum(player.screen.moments[-1].step.state.homes) == cards
    player.press_button("Done")
    player.press_button("Find a better move")
    assert player.screen.panel.speech.task == "Find a move that wastes nothing."
    Trainee(player).play_best()
    assert player.screen.attempt.is_solved
    player.press_button("Done")
    assert (player.screen, moves.shown) == (moves, 2)


def test_the_wheel_opens_the_list_and_steps_through_it(player, small_costs):
    def roll(over, eighths):
        at = QPointF(over.mapTo(player.window, over.rect().center()))
        QTest.wheelEvent(player.window.windowHandle(), at, QPoint(0, eighths))
        return player.screen.shown

    assert roll(player.view, -120) == 0
    screen = player.screen
    assert [roll(player.view, -120), roll(screen.moves, -240), roll(player.view, 60)] == [1, 3, 3]
    assert [roll(player.view, 60), roll(player.view, 1200)] == [2, 0]
    QTest.keyClick(screen.moves, Qt.Key.Key_Down)
    assert (screen.shown, player.scene.state) == (1, screen.moments[1].step.state)
    QTest.keyClick(screen.moves, Qt.Key.Key_End)
    assert RULES.is_over(player.scene.state)


def test_in_a_small_window_the_cards_are_as_large_as_in_play_and_no_words_lie_over_them(player, review):
    player.press_button(WHY)
    in_review = player.scene.layout.card_width
    assert player.page.message is None and not review.panel.geometry().intersects(player.view.geometry())
    player.command(commands.BACK)
    assert in_review >= 0.93 * player.scene.layout.card_width


def test_in_a_tall_window_the_panel_goes_under_the_table_and_the_try_goes_on(player, review):
    Trainee(player).play_best()
    state = player.scene.state
    player.window.resize(800, 1100)
    player.settle()
    assert review.panel.y() >= player.view.height() and player.scene.state == state


def test_a_game_given_up_could_have_been_won_and_its_moves_and_boards_can_be_copied(player):
    player.eight_off().click("6D")
    player.session.restart()
    player.drag("8S", CELLS[1])
    player.session.undo()
    player.drag("QS", CELLS[1])
    open_review(player)
    player.press_button("All moves")
    screen = player.screen
    choose_in_menu(screen, "Copy the moves")
    title, story, *lines = re.sub(r" \(\+\d+\)", "", QGuiApplication.clipboard().text()).splitlines()
    assert title.startswith("Deal 1")
    assert story == "You stopped after 1 move, but the game could still have been won."
    assert "|".join(lines) == (
        "|Attempt 1|1. 6♦ to a cell|Restarted||Attempt 2|1. 8♠ to a cell, later undone|Undone|1. Q♠ to a cell|The end"
    )
    screen.go_to(1)
    assert player.page.status.shown.moves == "Attempt 1"
    for copy in (
        lambda: choose_in_menu(screen, "Copy this board"),
        lambda: player.command(commands.COPY_BOARD),
    ):
        QGuiApplication.clipboard().clear()
        copy()
        assert parse_written(QGuiApplication.clipboard().text()) == screen.moments[1].step.state


@pytest.mark.parametrize(
    ("choice", "results"), [("Play from here", ["lost"]), ("Play this deal again", ["lost", "won"])]
)
def test_a_lost_game_can_be_played_on_from_before_its_losing_move(player, choice, results):
    before = player.eight_off().throw_the_win_away()
    review = open_review(player)
    assert review.panel.summary.text().endswith("lost the game. Until then it could be won.")
    while review.mistake:
        player.press_button("Next")
    player.press_button(choice)
    player.settle()
    assert player.state == (before if choice == "Play from here" else dealt(1))
    player.win()
    assert [result.result for result in player.results] == results


def test_nothing_is_claimed_before_the_coach_has_looked(player):
    player.eight_off(6).win()
    player.screen.handlers()[commands.REVIEW]()
    assert (player.screen.panel.summary.text(), any(player.screen.panel.speech)) == (
        "Checking every move…",
        False,
    )


def test_whoever_asked_is_told_when_the_search_process_gives_up(player, review, qtbot, monkeypatch):
    searches, start = player.app.services.searches, player.scene.state

    def with_no_process(act):
        with qtbot.captureExceptions() as caught:
            act()
            searches.process.kill()
            wait_while(lambda: searches.pending)
        assert [kind for kind, *_ in caught] == [SearchFailed]

    monkeypatch.setattr("sys.executable", "no-such-python")
    with_no_process(review.panel.links[0].click)
    assert review.panel.speech.text == "The coach could not answer. Try again."
    with_no_process(lambda: player.play(RULES.legal_moves(start)[0]))
    assert player.scene.state == start
    player.command(commands.BACK)
    with_no_process(player.screen.handlers()[commands.REVIEW])
    assert player.screen.panel.summary.text() == "The coach could not check this game."


def test_tab_reaches_every_control(player, review):
    reached = set()
    for _ in range(12):
        QTest.keyClick(player.window.focusWidget(), Qt.Key.Key_Tab)
        reached.add(player.window.focusWidget())
    buttons = {each for each in review.panel.findChildren(QAbstractButton) if each.isVisible()}
    assert reached == {player.view, *buttons}
