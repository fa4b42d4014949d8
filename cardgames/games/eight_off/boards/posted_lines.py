"""Finds the lines of a board among the words and decoration of a post."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from cardgames.core.cards import Card
from cardgames.games.eight_off.boards.parts import card_named, plain_lines

# Patterns stay strings, so that a start-up which reads no post compiles none.
_TOKEN = r"\[ *\]|\( *\)|:|[^\s,;|:\[\]]+"
_GAP = r"(?i)[-*_.·•]+|\[ *\]|\( *\)|xx?|\(?(empty|none)\)?"
_MARKUP = r"(?i)[\[<]/?(code|pre|quote|br|p) ?/?[\]>]|`+|#(?=\d)|\x1b\[[\d;]{0,20}m"  # the last: a terminal's colours
_CELLS = r"cells?\b|\b(fcs?|reserves?|spares?|holding|parking)\b|^free$"
_HOMES = r"\b(foundations?|founds?|homes?|goals?|fnd)\b"
_NUMBERED = r"(columns?|col|c|pile|stack|cascade|tableau|t|row|r|) ?(\d{1,2})|(columns?|col|) ?([a-h])"
_WRAPPING = "'‘’“”*_(){}."
_WORDS_TOO = ("as", "ah", "ad")


class Kind(Enum):
    PROSE = auto()
    DECORATION = auto()
    BLANK = auto()
    GAP = auto()  # one mark alone: an empty column, or decoration
    CELLS = auto()
    HOMES = auto()
    COLUMN = auto()
    ROW = auto()
    BARE = auto()  # cards with a number in front, or nothing
    NAMED = auto()  # cards after words that we do not know


class Token(NamedTuple):
    text: str
    start: int
    card: Card | None
    is_gap: bool

    @property
    def is_word(self) -> bool:
        return not (self.card or self.is_gap)

    @property
    def may_be_a_word(self) -> bool:
        word = self.text.strip(_WRAPPING)
        return word.lower() in _WORDS_TOO and not word.isupper()


class Line(NamedTuple):
    number: int
    kind: Kind
    text: str = ""
    slots: Sequence[Token] = ()  # its cards, and marks for gaps
    position: int | None = None  # what its label numbers it
    stray: str = ""  # a lone word beside its cards, which may be a mistyped one
    in_doubt: bool = False  # it may be prose that names cards

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(slot.card for slot in self.slots if slot.card)

    @property
    def has_gaps(self) -> bool:
        return any(slot.is_gap for slot in self.slots)


def lines_of(text: str) -> list[Line]:
    """Every line. One that is in doubt is part of the board only if the board lacks most of its cards."""
    lines = [_line(number, line) for number, line in enumerate(plain_lines(text), 1)]
    sure = [slot for line in lines if not line.in_doubt for slot in line.slots if slot.card]
    usual_case = [
        case for case, _ in Counter(_case(slot) for slot in sure if slot.text.isalpha()).most_common(1)
    ]
    seen = {slot.card for slot in sure}
    for line in sorted((line for line in lines if line.in_doubt), key=lambda line: -len(line.cards)):
        is_words = all(
            slot.may_be_a_word and _case(slot) not in usual_case for slot in line.slots if slot.card
        )
        if is_words or 2 * len(set(line.cards) - seen) <= len(line.cards):
            lines[line.number - 1] = Line(line.number, Kind.PROSE)
        elif len(line.cards) > 1:  # of two lines with one card each, neither has the better claim
            seen.update(line.cards)
    return lines


def _case(token: Token) -> tuple[bool, bool]:
    return token.text.isupper(), token.text.islower()


def tokens_of(text: str) -> list[Token]:
    return [
        Token(
            found[0], found.start(), card_named(found[0].strip(_WRAPPING)), bool(re.fullmatch(_GAP, found[0]))
        )
        for found in re.finditer(_TOKEN, text)
    ]


def _line(number: int, written: str) -> Line:
    text, comment, _ = _unquoted(written).partition("#")
    tokens = tokens_of(text)
    if not tokens:
        return Line(number, Kind.DECORATION if comment or re.search("[`/a-z]", written) else Kind.BLANK)
    label, colon, rest = text.partition(":")
    if colon and len(label.split()) <= 2 and re.search(_HOMES, _words(label)):
        return Line(number, Kind.HOMES, rest)
    if any(token.card for token in tokens):
        return _line_with_cards(number, text, tokens)
    return _line_without_cards(number, text, tokens)


def _unquoted(text: str) -> str:
    text = re.sub(_MARKUP, "", re.sub(r"^(\s*>)+", "", text))
    return text.replace("**", "") if re.search(r"\*\*\w", text) else text


def _words(label: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", label.lower()))


def _labelled(label: str) -> tuple[Kind, int | None]:
    """What the text in front of some cards says that they are."""
    words, has_colon = _words(label), label.rstrip().endswith(":")
    if not words:
        return Kind.COLUMN if has_colon else Kind.BARE, None
    if found := re.fullmatch(_NUMBERED, words):
        name = found[1] or found[3]
        kind = Kind.ROW if name in ("row", "r") else Kind.COLUMN if name else Kind.BARE
        return kind, int(found[2]) if found[2] else "abcdefgh".index(found[4]) + 1
    if has_colon or len(words.split()) <= 2:
        if re.search(_HOMES, words):
            return Kind.HOMES, None
        if re.search(_CELLS, words) and not re.search(r"\bfreecell\b.", words):  # that one is a game's name
            return Kind.CELLS, None
    return Kind.NAMED, None


def _line_without_cards(number: int, text: str, tokens: list[Token]) -> Line:
    words = [token for token in tokens if token.is_word]
    if not words:
        is_one_mark = len(tokens) == 1 and (len(tokens[0].text) < 3 or tokens[0].text[0] not in "-*_.")
        return Line(number, Kind.GAP if is_one_mark else Kind.DECORATION)
    label = text[: words[-1].start + len(words[-1].text)]
    kind, position = _labelled(label)
    marks = [token for token in tokens if token.start >= len(label)]
    if kind is Kind.CELLS and (marks or (len(label.split()) <= 2 and words[-1].text == ":")):
        return Line(number, kind, text, marks)
    is_numbered = position is not None and (kind is Kind.COLUMN or marks or re.search("[:.)|]", text))
    if (is_numbered and kind is not Kind.ROW) or (label.strip() == ":" and "|" not in text):
        return Line(number, kind, text, (), position)
    return Line(number, Kind.PROSE if _words(text) else Kind.DECORATION)


def _line_with_cards(number: int, text: str, tokens: list[Token]) -> Line:
    runs = (list(run) for is_word, run in groupby(tokens, lambda token: token.is_word) if not is_word)
    run = max(runs, key=lambda run: sum(bool(token.card) for token in run))
    label = text[: run[0].start]
    kind, position = _labelled(label)
    before = [token for token in tokens if token.start < run[0].start]
    after = [token for token in tokens if token.start > run[-1].start and _words(token.text)]
    follows_prose = kind is Kind.NAMED and before[-1].text != ":"
    stray = _stray(after) or (_stray(before[::-1]) if follows_prose else "")
    is_mostly_cards = 2 * sum(token.is_word and token.text != ":" for token in tokens) <= len(tokens)

    certain = [at for at, token in enumerate(run) if token.card and not token.may_be_a_word]
    if follows_prose or after:
        if not certain:
            return Line(number, Kind.PROSE)
        run = run[certain[0] if follows_prose else 0 : certain[-1] + 1 if after else None]
    if kind is Kind.HOMES:
        return Line(number, kind, " ".join(token.text for token in run))
    count = sum(bool(token.card) for token in run)
    is_known = kind in (Kind.CELLS, Kind.COLUMN, Kind.ROW) and len(label.split()) <= 3
    in_doubt = (not is_known and (kind in (Kind.NAMED, Kind.CELLS) or not certain)) or bool(after)
    needs = 1 if is_known or (stray and is_mostly_cards) else 4 if follows_prose else 2
    if (after or kind is Kind.NAMED) and count < needs:
        return Line(number, Kind.PROSE)
    if kind is Kind.COLUMN and run[0].text == "-" and ":" not in label:  # as in "Column 1 - JD"
        run = run[1:]
    return Line(number, kind, text, run, position, stray, in_doubt)


def _stray(outwards: Sequence[Token]) -> str:
    """The word next to some cards, unless it is the start of prose."""
    if not outwards or outwards[0].card or (outwards[1:] and outwards[1].is_word and outwards[1].text != ":"):
        return ""
    word = outwards[0].text
    return word if len(word) <= 4 or (outwards[1:] and outwards[1].card) else ""
