"""What is painted: sharp cards, an index on every covered one, and suits that can be told apart."""

from collections import Counter

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from cardgames.core.cards import Card, Suit


def painted(player, card, ratio=1):
    """The inked pixels that show in the card's corner, whatever lies on it."""
    x, y, width, _ = player.scene.layout.box_of(card)
    strip = min(0.36, player.scene.layout.places[card].showing)
    corner = QRectF(x + width * 0.06, y + 2, width * 0.7, width * strip - 4).toRect()
    image = QImage(corner.size() * ratio, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        player.scene.render(painter, QRectF(image.rect()), QRectF(corner))
    pixels = {(x, y): image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())}
    return {spot: colour.rgb() for spot, colour in pixels.items() if colour.lightness() < 130}


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_cards_are_drawn_for_the_screens_density_and_lie_on_its_pixels(player, ratio):
    scene = player.eight_off().scene
    scene.fit(scene.width(), scene.height(), ratio)
    for sprite in scene.sprites.values():
        assert sprite.pixmap().devicePixelRatio() == ratio
        assert sprite.pixmap().width() >= scene.layout.card_width * ratio
        corner = (sprite.pos() + sprite.offset()) * ratio
        assert (corner.x(), corner.y()) == pytest.approx(corner.toPoint().toTuple())


def test_in_the_smallest_window_no_index_is_cut_by_the_card_on_it(player):
    player.launch("eight-off", 1, (800, 440)).settle()
    covered = {card: len(painted(player, card)) for column in player.state.columns for card in column[:-1]}
    for card, ink in covered.items():
        player.scene.hold((card,))
        assert ink >= 0.9 * len(painted(player, card)) > 30, card
        player.scene.let_go()
        player.settle()


@pytest.mark.parametrize(("four_colours", "inks"), [(False, 2), (True, 4)])
def test_the_four_colour_deck_gives_each_suit_its_own(player, four_colours, inks):
    player.eight_off(four_colours=four_colours)
    commonest = {Counter(painted(player, Card(9, suit)).values()).most_common(1)[0][0] for suit in Suit}
    assert len(commonest) == inks
