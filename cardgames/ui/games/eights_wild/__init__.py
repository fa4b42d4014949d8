"""8s Wild in the window. Start with `game_ui`, which is what the rest of the window sees.

In play, `presenter` lays the cards out, `dashboard` shows the clock and the score, and `controller` leads from
`ready_panel` through each round to its `finale` and `tally_panel`, which `summaries` fills. Practice adds the
`practice_coach`, which shows the `unseen_cards` in an `unseen_grid`. Afterwards come `review`, `par_replay` and
`statistics_page`. Settings and commands are in `options`. `words` has the texts about the game, and
`coach_words` those about the simulated player's judgements.
"""
