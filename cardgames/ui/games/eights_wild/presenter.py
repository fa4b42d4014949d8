"""How 8s Wild looks, takes gestures and explains itself."""

from PySide6.QtCore import Qt

from cardgames.core.cards import Card
from cardgames.core.layout import TableLayout
from cardgames.core.moves import IllegalMove, Move, Pile
from cardgames.games.eights_wild import layout as rows
from cardgames.games.eights_wild import scoring
from cardgames.games.eights_wild.rules import RULES, Refusal
from cardgames.games.eights_wild.state import DROP, DROPS, SLOTS, STOCK, State
from cardgames.ui.games.eights_wild import words
from cardgames.ui.games.eights_wild.dashboard import DROP_KEYS, SHOWN_KEYS, Dashboard, clock_text
from cardgames.ui.i18n import number, tr
from cardgames.ui.table.presenter import Presenter
from cardgames.ui.table.words import card_name

_LEFT_HAND_KEYS = dict(zip("QWE", DROPS, strict=True))


class WildPresenter(Presenter[State]):
    rules = RULES
    focus_piles = SLOTS + DROPS
    repeated_clicks_count = True

    def __init__(self, shows_par: bool = False) -> None:
        self.pile_keys = {Qt.Key(ord(key)): pile for key, pile in (SHOWN_KEYS | _LEFT_HAND_KEYS).items()}
        self.dashboard = Dashboard(shows_par)
        self.gauges = self.dashboard.gauges

    def lay_out(self, state: State, width: float, height: float) -> TableLayout:
        return rows.lay_out(state, width, height, self.mirrored)

    def deal_origin(self, layout: TableLayout, width: float, height: float) -> tuple[float, float]:
        return layout.slots[STOCK][:2]

    def is_wild(self, card: Card) -> bool:
        return card.rank == scoring.WILD_RANK

    def click_move(self, state: State, card: Card) -> Move | None:
        moves = RULES.moves_of(state, card) or [Move(card, DROPS[0])]
        return moves[0] if len(moves) == 1 else None

    def pile_name(self, pile: Pile) -> str:
        if pile == STOCK:
            return tr("the stock")
        if pile.kind == DROP:
            return tr("drop {number}", number=DROP_KEYS[pile.number])
        return tr("hand card {number}", number=pile.number + 1)

    def refusal_text(self, state: State, refusal: IllegalMove) -> str:
        card = refusal.move.card
        if refusal.reason is Refusal.ROUND_OVER:
            return tr("The round is over.")
        if refusal.reason is not Refusal.NO_MATCH:
            return tr("Play a card from your hand onto a drop.")
        top = state.drops[refusal.move.to.number].top
        if top and RULES.moves_of(state, card):
            return tr(
                "The {card} matches neither suit nor rank of the {top}.",
                card=card_name(card),
                top=card_name(top),
            )
        return tr("The {card} matches no drop in suit or rank.", card=card_name(card))

    def describe(self, state: State, pile: Pile | None) -> str:
        if pile is None:
            score = f"{tr('Score')} {number(state.score)}"
            return ", ".join(
                (words.round_name(state.round_number), score, clock_text(state), words.cards_left(state))
            )
        return f"{tr('Match')} {words.plus(state.drops[pile.number].bonus)}" if pile in DROPS else ""

    def tooltip(self, state: State, card: Card) -> str:
        return words.ring_note(state.scoring) if state.timed and card in state.stock else ""

    def update_gauges(self, state: State, layout: TableLayout) -> None:
        self.dashboard.show(state, layout)
