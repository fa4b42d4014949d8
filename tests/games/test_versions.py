"""A record is replayed by the rules of its own version."""

from dataclasses import replace

from cardgames.core.playthrough import Playthrough, moments
from cardgames.games.eights_wild.game import EIGHTS_WILD
from cardgames.games.eights_wild.rules import EightsWild
from cardgames.games.eights_wild.scoring import SCORING
from tests.storage.histories import wild_game


def test_after_a_retuning_an_old_game_replays_to_its_old_score():
    played, retuned = wild_game(1), EightsWild(SCORING._replace(card=200, match_step=700, dot=1_500))
    later = replace(EIGHTS_WILD, rules_by_version={**EIGHTS_WILD.rules_by_version, 99: retuned})
    assert Playthrough(later, played.record).state.score == played.state.score
    assert list(moments(later, played.record))[-1].step.state.score == played.state.score
    assert later.new_record(deal=1).rules_version == 99
    assert Playthrough(later, replace(played.record, rules_version=99)).state.score > played.state.score
