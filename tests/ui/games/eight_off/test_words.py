"""Each tip is true of the table at the moment that it is offered."""

import random

from cardgames.core.playthrough import Playthrough
from cardgames.core.record import Act, Entry
from cardgames.games.eight_off.game import EIGHT_OFF
from cardgames.games.eight_off.rules import RULES
from cardgames.ui.games.eight_off.words import tips


def test_every_tip_is_true(qapp):
    chance, offered = random.Random(0), set()
    for deal in range(1, 11):
        game, since_progress = Playthrough(EIGHT_OFF, EIGHT_OFF.new_record(deal=deal)), 0
        for _ in range(40):
            for move in chance.sample(moves := RULES.legal_moves(game.state), min(1, len(moves))):
                game.perform(Entry(0, Act.MOVE, (move,)))
                since_progress = 0 if move.to.kind == "home" else since_progress + 1
            said = dict(tips(game.line))
            assert ("cells" in said) == (game.state.cells.count(None) == 1)
            assert ("hint" in said) == (since_progress >= 12)
            assert "hint" not in said or f" in {since_progress} move" in said["hint"]
            offered |= set(said)
    assert offered == {"cells", "hint"}


def test_a_tip_is_shown_once(player):
    def fill_three_cells():
        for column in player.state.columns[:3]:
            player.drag(column[-1], player.state.free_cells[0])
        return player.message

    player.eight_off(auto_move=False)
    assert fill_three_cells() == "Tip: Only one cell is free. It is safer to keep two."
    player.relaunch().session.restart()
    assert fill_three_cells() == ""
