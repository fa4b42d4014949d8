"""A screen reader's actions and focus."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from cardgames.core.cards import parse_card
from cardgames.games.eight_off.solver.winnable import solve
from cardgames.games.eight_off.state import CELLS, COLUMNS
from cardgames.games.eights_wild.state import STOCK
from cardgames.ui.base import commands
from cardgames.ui.table.accessibility.actions import FOCUS
from cardgames.ui.table.accessibility.voice import Voice
from cardgames.ui.table.art.pixmaps import Mark
from cardgames.ui.table.words import card_name
from tests.games.stacked import RUN_BOARD

NAME, Event = QAccessible.Text.Name, QAccessible.Event


@pytest.fixture
def events(monkeypatch):
    sent = []
    monkeypatch.setattr(Voice, "speak", lambda self, text: None)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        QAccessible,
        "updateAccessibility",
        lambda event: sent.append((event.type(), event.accessibleInterface().text(NAME))),
    )
    return sent


def table(player):
    return QAccessible.queryAccessibleInterface(player.view)


def find(player, subject):
    """A pile or a card, reached as a screen reader would."""
    subject = parse_card(subject) if isinstance(subject, str) else subject
    if subject in player.scene.piles:
        return table(player).child(list(player.scene.piles).index(subject))
    pile = find(player, player.scene.pile_of(subject))
    cards = map(pile.child, range(pile.childCount()))
    return next(card for card in cards if card.text(NAME) == card_name(subject))


def do(player, action, subject):
    find(player, subject).actionInterface().doAction(action)


def test_piles_and_cards_list_their_actions_with_names_and_keys(player):
    player.eight_off()
    for subject in ("6D", "KD", CELLS[1]):
        actions = find(player, subject).actionInterface()
        assert [
            (name, actions.localizedActionName(name), actions.keyBindingsForAction(name))
            for name in actions.actionNames()
        ] == [
            ("Press", "Pick up or put down", ["Space"]),
            ("Send", "Send", ["Return"]),
            (FOCUS, "Focus", []),
        ]


def test_asking_for_an_interface_that_a_card_lacks_gives_none(player):
    card = find(player.eight_off(), "6D")
    assert (card.textInterface(), card.valueInterface(), card.selectionInterface()) == (None, None, None)


def test_eight_off_is_won_by_pressing_cards_and_piles(player):
    player.eight_off(2, auto_move=False)
    for move in solve(player.state).moves:
        do(player, "Press", move.card)
        assert find(player, move.card).state().selected
        do(player, "Press", move.to)
    assert [result.result for result in player.results] == ["won"]


def test_a_round_of_8s_wild_is_played_by_pressing(player):
    player.eights_wild()
    assert find(player, STOCK).actionInterface().actionNames() == []
    while moves := player.session.rules.legal_moves(player.state):
        do(player, "Press", moves[0].card)
        do(player, "Press", player.scene.top_card(moves[0].to) or moves[0].to)
        assert player.session.playthrough.step.moves == (moves[0],)
    assert player.state.ending


def test_send_is_for_that_card_whatever_is_selected(player):
    do(player.eight_off(), "Press", "6D")
    do(player, "Send", "8S")
    assert player.state.cells[1] == parse_card("8S")


def test_a_covered_card_is_refused_and_the_head_of_a_run_is_taken(player):
    player.eight_off(auto_move=False, drag_runs=True).controller.play_board(RUN_BOARD)
    do(player, "Press", "8S")
    assert player.message == "That card is covered, and cards move one at a time."
    do(player, "Send", "QH")
    assert player.state.pile_of(parse_card("TH")) == COLUMNS[1]


def test_the_focus_goes_to_a_card_and_the_keys_go_on_from_there(player, events):
    player.eight_off().view.clearFocus()
    do(player, FOCUS, "KD")
    assert events[-1] == (Event.Focus, "king of diamonds")
    assert player.view.hasFocus() and table(player).focusChild() is find(player, "KD")
    assert [bool(find(player, each).state().focused) for each in ("KD", "6D", COLUMNS[0])] == [
        True,
        False,
        False,
    ]
    assert player.scene.sprites[parse_card("KD")].marks & Mark.FOCUS
    player.keys(Qt.Key.Key_Right)
    assert events[-1] == (Event.Focus, "column 2: 8 of spades")
    assert find(player, COLUMNS[1]).state().focused


@pytest.mark.parametrize(
    "command", [commands.PAUSE, commands.ABOUT, commands.STATISTICS, commands.START_PAGE]
)
def test_nothing_is_played_while_the_table_is_out_of_reach(player, command):
    actions, record = find(player.eight_off(), "6D").actionInterface(), player.in_progress
    player.command(command)
    actions.doAction("Send")
    assert (actions.actionNames(), record.has_moves) == ([], False)


def test_a_card_that_has_moved_leaves_the_focus_to_its_pile_and_cannot_be_played_from_there(player, events):
    card = find(player.eight_off(), "6D")
    card.actionInterface().doAction("Send")
    player.wait_for_answers()
    assert [name for event, name in events if event == Event.Focus][-1] == "column 1: 3 of spades"
    assert card.state().invisible and card.actionInterface().actionNames() == []
    assert find(player, "6D").parent() is find(player, CELLS[1])


def test_a_card_that_was_read_outlasts_a_bare_table(player):
    card = find(player.eight_off(), "6D")
    player.scene.show_nothing()
    assert (card.isValid(), card.actionInterface().actionNames()) == (False, [])


def test_what_was_read_is_reported_when_it_changes(player, events):
    player.eight_off()
    find(player, CELLS[1]), find(player, COLUMNS[1])
    do(player, "Press", "6D")
    player.wait_for_answers()
    assert (Event.SelectionAdd, "6 of diamonds") in events
    do(player, "Press", CELLS[1])
    player.wait_for_answers()
    assert {(Event.SelectionRemove, "6 of diamonds"), (Event.ObjectHide, "6 of diamonds")} <= set(events)
    renamed = {name for event, name in events if event == Event.NameChanged}
    assert renamed == {"column 1: 3 of spades", "cell 2: 6 of diamonds"}
