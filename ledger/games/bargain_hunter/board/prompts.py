"""What a space demands or offers, with the line to type."""

from collections.abc import Iterator

from ledger.engine.views import Prompt
from ledger.games.bargain_hunter import cards
from ledger.games.bargain_hunter.board.demands import penalty_due
from ledger.games.bargain_hunter.disaster import in_disaster
from ledger.games.bargain_hunter.layout import ANY_STORE, EVENTS, FINDER, SALE, TAG_SALE
from ledger.games.bargain_hunter.price_cards import items_at, price_on_top
from ledger.games.bargain_hunter.shopping import wanted_by
from ledger.games.bargain_hunter.spins import ways_in
from ledger.games.bargain_hunter.table import HIDDEN, HIDDEN_EVENT, HunterTable
from ledger.language.lines import spell
from ledger.members import Member
from schemas.games.bargain_hunter import Payday, Spin
from schemas.moves import Repay

# The label, the words of the move, and what is left to fill in.
_Line = tuple[str, str, str]


def prompts(table: HunterTable) -> Iterator[Prompt]:
    for player in table.playing:
        lines = list(_demands(table, player))
        if player.id == table.turns.current:
            lines += _offers(table, player)
        for label, words, blank in lines:
            yield Prompt(player.id, label, table.line(player, words), blank)
    last = table.last_move
    if isinstance(last, Spin) and (hops := table.pawns[last.player or ""].hops):
        player = table.member(last.player)
        for store, label in (
            ways_in(table, player, hops[-1].start, last.number) if not last.into else ()
        ):
            line = table.line(player, f"spin {last.number} into {spell(store)}")
            yield Prompt(None, f"Or turn in {label}", f"amend {hops[-1].event} {line}")


def _demands(table: HunterTable, player: Member) -> Iterator[_Line]:
    pawn = table.pawns[player.id]
    if pawn.paydays_due:
        yield f"{player.name}'s Payday", "payday", ""
    if (here := table.resting_place(player)) != pawn.space:
        yield (
            f"Go to {here.label}",
            f"goto {spell(here.label) if table.layout.names.get(here.label) else here.id}",
            "",
        )
    elif space := penalty_due(table, player):
        yield f"{player.name} pays at {space.label}", f"penalty {spell(space.subject)}", "SPIN"
    if cards.too_many(table, player.id):
        yield f"{player.name} has a card too many", "discard", "CARD"


def _offers(table: HunterTable, player: Member) -> Iterator[_Line]:
    pawn, last = table.pawns[player.id], table.last_move
    space, may_shop = pawn.space, not in_disaster(table, player)
    if pawn.is_used:
        return
    for item in items_at(table, space):
        if may_shop and item in wanted_by(table, player):
            price = price_on_top(table, space.store, item)
            at_price = "" if price is None else f" for {table.money(price)}"
            yield (
                f"Buy the {item}{at_price}",
                f"buy {spell(item)} {price or ''}".strip(),
                "" if price else "PRICE",
            )
    if space.kind == TAG_SALE and may_shop:
        yield "Buy at the Tag Sale", "tag-sale", "ITEM SPIN"
    elif space.kind == SALE:
        yield "Change prices", "sale", "STORE..."
    elif not isinstance(last, Spin | Payday | Repay):
        return
    elif space.kind == FINDER:
        yield "Take a Bargain-Finder card", f"draw {HIDDEN}", ""
    elif space.kind == "lottery":
        yield (
            f"Collect {table.money(int(space.subject))}",
            f"collect {space.subject} for lottery",
            "",
        )
    elif space.subject == ANY_STORE and may_shop:
        yield "Go to any store space", "goto", "SPACE"
    elif space.kind in (EVENTS, "exit"):
        if space.kind == "exit" and may_shop:
            yield f"Go back into {space.subject}", "goto", f"{spell(space.subject)} ITEM"
        yield "Draw an Events card, and log it or hold it", f"draw {HIDDEN_EVENT}", ""
