"""The log of unexpected exceptions."""


def test_a_full_log_is_set_aside_and_a_new_one_begun(player):
    log = player.launch().directory / "errors.log"
    log.write_text("x" * 1_000_001)
    player.app.crashes.excepthook(ValueError, ValueError("100%s"), None)
    player.wait_for_answers()
    assert log.read_text().endswith("\nValueError: 100%s\n\n")
    assert log.with_name("errors.old.log").stat().st_size == 1_000_001
