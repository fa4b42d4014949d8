from cardgames.ui.table.accessibility.announcer import Priority


def test_all_that_one_event_says_is_one_announcement_with_the_most_needed_first(player):
    player.eight_off().heard()
    player.page.announce("+200", Priority.LAST)
    player.page.announce("Paused\nThe clock is stopped.")
    player.page.announce("")
    player.page.announce("Paused")
    player.page.announce("Ten seconds left!", Priority.FIRST)
    assert player.heard() == ["Ten seconds left! Paused. The clock is stopped. +200."]
    player.page.announce("Paused")
    assert player.heard() == ["Paused."]


def test_signs_are_put_into_words(player):
    player.eight_off().heard()
    player.page.announce("★ Gold ★\nDeal 2  ·  Hard\nThe 10♥ waits for the A♠")
    assert player.heard() == ["Gold. Deal 2, Hard. The 10 of hearts waits for the ace of spades."]


def test_the_end_of_a_round_is_said_at_once_though_its_tally_comes_later(player):
    player.eights_wild().heard()
    player.wait(120_000)
    assert player.heard()[0].startswith("Time") and player.page.panel.isHidden()
