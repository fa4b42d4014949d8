"""What training keeps: the mistakes found in finished games, and every answer that the player has given.

Rows are only ever added, so two stores merge by putting them together. The level (`ladder`) and what is due (`queue`)
are worked out from the `answers` in the order of their times, which is why the later answer decides.
"""
