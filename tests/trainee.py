"""Plays badly and then trains, through the real window."""

import random
from datetime import timedelta

from cardgames.games.eight_off.coach.causes import judge
from cardgames.games.eight_off.solver.par import shortest
from cardgames.games.eights_wild.coach.hints import hint
from cardgames.games.eights_wild.coach.review import weigh
from cardgames.ui.base import commands
from cardgames.ui.base.requests import PlayDeal
from tests.player import EIGHT_OFF, EIGHTS_WILD, wait_while


class Trainee:
    def __init__(self, player):
        self.player, self._chance = player, random.Random(1)

    def play_eight_off_badly(self, deal, moves):
        """Random moves, and then it gives up."""
        self.player.window.router.play(EIGHT_OFF, PlayDeal(deal))
        self.player.settle()
        self._play_at_random(moves)

    def play_eights_wild_badly(self, deal, moves):
        self.player.window.router.play(EIGHTS_WILD, PlayDeal(deal))
        self.player.settle()
        self.player.session.resume()
        self._play_at_random(moves)

    def _play_at_random(self, moves):
        player = self.player
        for _ in range(moves):
            if legal := player.session.rules.legal_moves(player.state):
                player.wait(800)
                player.play(self._chance.choice(legal))
        player.session.give_up()
        player.settle()

    def review(self, result):
        self.player.app.services.navigator.review.emit(result.id)
        self.player.settle()

    def find_mistakes(self):
        """As the app does in a lull."""
        finder = self.player.app.mistake_finder
        finder.find()
        wait_while(lambda: finder.busy)

    def open(self, days_later=0):
        self.player.today += timedelta(days=days_later)
        self.player.command(commands.START_PAGE)
        self.player.command(commands.TRAINING)
        self.player.settle()

    def open_example(self):
        self.player.show_statistics(tab=2)
        self.player.press_button("Open")
        self.player.settle()

    @property
    def exercise(self):
        return self.player.screen.attempt.exercise

    def wrong_move(self):
        state, is_eight_off = self.player.scene.state, self.exercise.game.id == EIGHT_OFF
        for move in self.exercise.game.rules.legal_moves(state):
            if (
                judge(state, move).cause
                if is_eight_off
                else (weighed := weigh(state, move)) and weighed.cost > 1000
            ):
                return move
        raise AssertionError("every move is right")

    def miss(self):
        self.player.play(self.wrong_move())
        self.player.settle()

    def solve(self):
        for _ in range(self.player.screen.attempt.moves_left):
            state, is_eight_off = self.player.scene.state, self.exercise.game.id == EIGHT_OFF
            self.player.play(shortest(state, state.cell_count).moves[0] if is_eight_off else hint(state).move)
            self.player.settle()
        assert self.player.screen.attempt.is_complete

    def go_on(self):
        self.player.press_button("Next")
        self.player.settle()

    def solve_the_rest(self):
        """Gives the exercises that were shown."""
        shown = []
        while not self.player.page.panel:
            shown.append(self.exercise)
            self.solve()
            self.go_on()
        return shown
