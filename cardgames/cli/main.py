"""Reads the arguments and runs a command."""


def main() -> int:
    from cardgames.app import run

    return run(None, None)
