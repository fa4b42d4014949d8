import json
import random

import pytest

from cardgames.core.cards import Card, Suit
from cardgames.games.eights_wild.player.evaluator import WEIGHTS_FILE, Vectors, network
from cardgames.games.eights_wild.player.features import ROW_COUNT, features
from cardgames.games.eights_wild.player.position import as_play, visible
from tests.games.eights_wild.simulated import at_random, greedy, opening, turns

MOST_ROWS = 20  # five for the whole table, four suits, three drops, and two for each of four cards
MOST_AMOUNTS = (52, 37, 19, 36, 19 * 19, 48, 32, 32 * 5, 11)  # a match adds one to a bonus and takes a pair


def plays():
    return [turn for player in (greedy, at_random(1)) for turn in turns(opening(1), player)]


def reached(state, move):
    return visible(state).after(as_play(move))


def layer(inputs, rows, biases):
    columns = zip(*rows, strict=True)
    sums = (sum(one * weight for one, weight in zip(inputs, column, strict=True)) for column in columns)
    return [max(0, total + bias) for total, bias in zip(sums, biases, strict=True)]


@pytest.fixture(scope="module")
def weights():
    return json.loads(WEIGHTS_FILE.read_text(encoding="ascii"))


def test_packed_vectors_add_and_scale_number_by_number():
    vectors = Vectors(4, bits=32)
    total = 3 * vectors.pack([1, -1, 0, -700_000_000]) + vectors.pack([-5, 2**31 - 1, -(2**31), 7])
    assert vectors.unpack(total) == (-2, 2**31 - 4, -(2**31), -2_099_999_993)


def test_the_estimate_is_that_of_the_network_worked_out_plainly(weights):
    assert len(weights["rows"]) == ROW_COUNT
    for position in (reached(*turn) for turn in plays()):
        rows, amounts = features(position)
        used = [*(weights["rows"][row] for row in rows), *weights["amounts"]]
        first = layer([*[1] * len(rows), *amounts], used, weights["first_bias"])
        second = layer(first, weights["links"], weights["second_bias"])
        (output,) = layer(second, [[weight] for weight in weights["output"]], [weights["output_bias"]])
        assert network().estimate(position) == output // weights["divisor"]


def test_no_position_can_overflow_a_packed_number(weights):
    most_rows = [MOST_ROWS * max(map(abs, column)) for column in zip(*weights["rows"], strict=True)]
    sizes = {name: [list(map(abs, row)) for row in weights[name]] for name in ("amounts", "links")}
    first = layer([1, *MOST_AMOUNTS], [most_rows, *sizes["amounts"]], map(abs, weights["first_bias"]))
    second = layer(first, sizes["links"], map(abs, weights["second_bias"]))
    assert max(first) < 2**31
    assert max(second) < 2**63


def test_the_names_of_suits_and_ranks_and_the_order_of_the_drops_make_no_difference():
    sample = random.Random(1).sample
    others = [rank for rank in range(1, 14) if rank != 8]
    ranks, suits = dict(zip(others, sample(others, 12), strict=True)) | {8: 8}, sample(list(Suit), 4)

    def renamed(cards):
        return tuple(Card(ranks[card.rank], suits[card.suit]) for card in cards)

    for state, move in plays():
        drops = tuple(drop._replace(cards=renamed(drop.cards)) for drop in reversed(state.drops))
        twin = state._replace(hand=renamed(state.held), stock=renamed(state.stock), drops=drops)
        twin_move = move._replace(
            card=renamed([move.card])[0], to=move.to._replace(number=2 - move.to.number)
        )
        assert network().estimate(reached(twin, twin_move)) == network().estimate(reached(state, move))
