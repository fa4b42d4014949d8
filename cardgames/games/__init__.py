"""The games' rules, and what can be worked out from them. No Qt."""

EIGHT_OFF = "eight-off"
EIGHTS_WILD = "eights-wild"
GAMES = (EIGHT_OFF, EIGHTS_WILD)
