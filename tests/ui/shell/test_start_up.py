"""Start-up does no more than the table needs."""

import pytest

from cardgames.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_resuming_starts_no_search(player, game, monkeypatch):
    player.launch(game, 1).session.resume()
    player.play(player.session.rules.legal_moves(player.state)[0])
    searches, asked = player.app.services.searches, []
    player.quit()
    monkeypatch.setattr(searches, "send", lambda *question: asked.append(question))
    player.launch().app.prepare_training()
    assert (player.screen.game_id, asked) == (game, [])
    player.session.resume()
    player.play(player.session.rules.legal_moves(player.state)[0])
    assert any("puzzle" in repr(question) for question in asked)
