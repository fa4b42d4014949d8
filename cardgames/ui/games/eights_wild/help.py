"""How to play 8s Wild."""

from cardgames.games.eights_wild.scoring import MEDAL_SCORES, SCORING
from cardgames.ui.base.game_ui import Help
from cardgames.ui.games.eights_wild import words
from cardgames.ui.i18n import number, tr


def text() -> Help:
    eights = " / ".join(number(SCORING.held_eights_points(count)) for count in range(1, 5))
    medals = {medal: number(score) for medal, score in MEDAL_SCORES.items()}
    sections = {
        tr("Rules"): [
            tr(
                "Play cards from your hand on the three drops. A card must have the suit or the rank of the top one."
            ),
            tr("An 8 goes on anything. Any card goes on an 8, or on an empty drop."),
            tr("Clear the round by playing every card that is not an 8 before the 30 dots run out."),
            tr(
                "If nothing in your hand fits, it is exchanged at a cost of {seconds} seconds. "
                "If nothing in the stock fits either, the round ends.",
                seconds=SCORING.exchange_ms // 1000,
            ),
            tr(
                "A play that is refused is a miss. From the third in a row, your hand rests, longer each time."
            ),
            tr(
                "A game is two rounds. With {points} points you earn a third, the bonus round.",
                points=number(SCORING.bonus_round_score),
            ),
            tr("At the Relaxed pace a round is 3 minutes instead of 2. It has its own list of best scores."),
        ],
        tr("Points"): [
            words.card_note(SCORING),
            words.ring_note(SCORING),
            words.bonus_note(SCORING),
            tr(
                "Clearing pays {clear}, and {dot} for each dot left.",
                clear=number(SCORING.clear),
                dot=number(SCORING.dot),
            ),
            tr("One to four 8s in hand when you clear pay {points}.", points=eights),
            tr("So hold your 8s, and try always to leave a drop that takes one of your other cards."),
        ],
        tr("Medals and the review"): [
            tr(
                "On a first try without help, {bronze} points earn bronze, {silver} silver and {gold} gold.",
                **medals,
            ),
            tr("The review shows the moves that cost most, and what would have been better."),
            tr("Par is what a strong simulated player scores on your cards, seeing only what you see."),
            words.quality_note(),
        ],
        tr("With the mouse"): [
            tr(
                "A click plays a card if only one drop takes it. Otherwise click the card, then the drop, or drag it."
            ),
            tr("Practice has no clock, and has undo and hints. It stays out of your scores."),
        ],
    }
    keys = {"1 – 5": tr("Pick a card"), "J K L / Q W E": tr("Play it on the left, middle or right drop")}
    return Help(sections, keys)
