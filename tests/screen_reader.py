"""A simulated player finishes both games by keys and Orca's speech alone: no look at the screen or the store.

    dbus-run-session -- python -m tests.screen_reader [--echo] [COMMAND ...]

`--echo` prints every key and all that is said. tests/orca.py lists what it needs.
"""

import argparse
import re
import time

from cardgames.core.cards import DECK
from cardgames.games.eight_off.rules import RULES
from cardgames.games.eight_off.solver.winnable import solve
from cardgames.games.eight_off.state import CELLS, COLUMNS, HOMES, State
from cardgames.games.eights_wild.rules import fits
from tests.desktop import COMMAND
from tests.orca import Orca

_RANKS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_SUITS = ("clubs", "diamonds", "hearts", "spades")
NAMES = {card: f"{_RANKS.get(card.rank, card.rank)} of {_SUITS[card.suit]}" for card in DECK}
CARDS = {name: card for card, name in NAMES.items()}
PILE_KEYS = dict(zip(COLUMNS + CELLS + HOMES, "12345678qwertyuiffff", strict=True))
DROP_KEYS = "jkl"
PANEL = "push button"  # Orca ends a panel with the button that has the focus
LISTENING_SECONDS = 2  # to a tally. While its points are counted up, a key only skips the counting.


def cards_in(speech):
    return [CARDS[name] for name in re.findall("|".join(CARDS), speech)]


def ask_for_the_cards(orca, last_pile):
    """The cards of each pile, from the top down, in the order in which the piles are said."""
    speech = orca.press("d", until=f"{last_pile}:")
    return [cards_in(pile) for pile in re.findall(r": ([^.]*)\.", speech)]


def top(pile):
    return pile[0] if pile else None


def finish_eight_off(orca):
    piles = ask_for_the_cards(orca, "spades foundation")[-20:]
    columns, cells, homes = piles[:8], piles[8:16], piles[16:]
    state = State(
        tuple(tuple(reversed(column)) for column in columns),
        tuple(map(top, cells)),
        tuple(home[0].rank if home else 0 for home in homes),
    )
    count = 0
    for move in solve(state).moves:
        if move.card in RULES.movable(state):  # or it has gone to its foundation by itself
            keys = PILE_KEYS[state.pile_of(move.card)], PILE_KEYS[move.to]
            speech = orca.press(*keys, until=f"{NAMES[move.card]} to")
            state, count = RULES.apply(state, move), count + 1
            state = RULES.apply_all(state, RULES.auto_moves(state))
    print(f"Eight Off, {count} cards played:", speech if PANEL in speech else orca.hear(PANEL))


def finish_eights_wild(orca):
    speech = "Start"
    while re.search(r"Start[\w ]*( push button\b|$)", speech):
        time.sleep(LISTENING_SECONDS)
        orca.press("Return", until="Card table")
        count, speech = play_round(orca)
        print(f"8s Wild, {count} cards played:", speech)


def play_round(orca):
    """The cards are asked for at the start, and after an exchange. A drawn card is known only by being heard."""
    count, speech, must_ask = 0, "", True
    while PANEL not in speech:
        if must_ask:
            piles = list(map(top, ask_for_the_cards(orca, "right drop")[-8:]))
            hand, drops = piles[:5], piles[5:]
        plays = [
            (slot, drop)
            for slot in range(5)
            for drop in range(3)
            if hand[slot] and fits(hand[slot], drops[drop])
        ]
        if not plays:
            return count, orca.hear(PANEL)
        slot, drop = min(plays, key=lambda play: hand[play[0]].rank == 8)
        played, count = hand[slot], count + 1
        speech = orca.press(str(slot + 1), DROP_KEYS[drop], until=f"{NAMES[played]} to|{PANEL}")
        drawn = [card for card in cards_in(speech) if card not in hand + drops]
        hand[slot], drops[drop], must_ask = top(drawn), played, len(drawn) > 1
    return count, speech


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--echo", action="store_true")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    command = options.command or COMMAND
    with Orca(options.echo) as orca:
        orca.start(*command, "--game", "eight-off", "--deal", "2")
        orca.hear("New game")
        finish_eight_off(orca)
        orca.start(*command, "--game", "eights-wild", "--deal", "2")
        orca.hear("New game")
        finish_eights_wild(orca)


if __name__ == "__main__":
    main()
