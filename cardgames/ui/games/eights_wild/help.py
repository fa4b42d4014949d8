"""How to play 8s Wild."""

from cardgames.games.eights_wild.scoring import SCORING
from cardgames.ui.base.game_ui import Help
from cardgames.ui.games.eights_wild.coach_words import medals_note
from cardgames.ui.games.eights_wild.words import bonus_note
from cardgames.ui.i18n import number, tr


def text() -> Help:
    eights = " / ".join(number(SCORING.held_eights_points(count)) for count in range(1, 5))
    sections = {
        tr("Rules"): [
            tr(
                "Play cards from your hand of five onto the three drops, matching the top card in suit or rank."
            ),
            tr("An 8 goes on anything. Any card goes on an 8, or on an empty drop."),
            tr("Clear the round by playing every card that is not an 8 before the 30 dots run out."),
            tr(
                "If nothing in your hand fits, it is exchanged at a cost of {seconds} seconds. "
                "If nothing in the stock fits either, the round ends.",
                seconds=SCORING.exchange_ms // 1000,
            ),
            tr(
                "A game is two rounds, and {points} points earn a third.",
                points=number(SCORING.bonus_round_score),
            ),
            tr(
                "The Relaxed pace gives half as much time again for the same points. Its scores are ranked apart."
            ),
        ],
        tr("Points"): [
            tr(
                "Each card scores {card}, and up to {speed} more while the ring runs.",
                card=number(SCORING.card),
                speed=number(SCORING.speed),
            ),
            bonus_note(SCORING),
            tr(
                "Clearing pays {clear}, and {dot} for each dot left.",
                clear=number(SCORING.clear),
                dot=number(SCORING.dot),
            ),
            tr("One to four 8s in hand when you clear pay {points}.", points=eights),
            tr("An 8 that comes early takes up a slot all round, so it can pay to spend it."),
        ],
        tr("Par and medals"): [
            tr("Par is what a strong simulated player scores on your cards, seeing only what you see."),
            tr("The review parts your choices from the draw, and shows the decisions that cost most."),
            tr(
                "Medals go by your decisions, so a bad deal can still earn gold. There is none if time ran out."
            ),
            medals_note(),
        ],
        tr("With the mouse"): [
            tr(
                "A click plays a card if only one drop takes it. Otherwise click the card, then the drop, or drag it."
            ),
            tr("Practice has no clock, and has undo and hints. It stays out of your scores."),
        ],
    }
    return Help(sections, {"1 – 5": tr("Pick a card"), "J K L / Q W E": tr("Play it on a drop")})
