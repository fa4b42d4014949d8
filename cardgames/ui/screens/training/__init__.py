"""Training: the player's own mistakes come back as positions, mixed with puzzles. Each of these is an *exercise*.

Start with `screen`. What is due and the level are in `storage/training`, and each game's part is its `Tutor`.

    screen                   Today's five, and one mistake shown as an example
    attempt                  one exercise on the table: it takes the moves, and has them judged
    exercises                where exercises come from
    bar, summary             what stands under the table, and over it at the end
    card, statistics_page    training's parts of the start page and of the statistics
"""
