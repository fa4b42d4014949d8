"""Eight Off, a solitaire with every card face up. No Qt.

Cards move one at a time: to one of eight cells, onto the next higher card of their suit in one of eight columns,
or *home* to their suit's foundation, from the ace up. Only a king may take an empty column. All cards home wins.

Start with `state` and `rules`. `deals` picks winnable deals, `gestures` turns clicks into moves, and `layout`
places the cards. `solver` finds wins, `coach` makes hints and reviews of them, and `boards` reads positions.
`results` decides par and medals, and `figures` gives the statistics.
"""
