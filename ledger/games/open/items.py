"""Named items, each with one owner at a time."""

from dataclasses import dataclass
from typing import Any

from ledger.errors import InputError
from ledger.games.common.payments import other_party
from ledger.games.open.table import OpenDraft, OpenTable
from ledger.games.open.words import dealing
from ledger.language.arguments import PLAYER_OR_BANK, Label, Money, Scope
from ledger.language.lines import Cursor
from ledger.language.misleading import counts_a_unit
from ledger.language.names import Names
from ledger.language.verbs import Arg, Subject, Timing, Verb
from ledger.members import BANK, Member
from ledger.text import fold, quoted
from schemas.base import MemberId
from schemas.documents import BOOKKEEPING
from schemas.events import Event
from schemas.games.open import Buy, Deal, OpenRules, Sell


def check_owner(draft: OpenDraft, item: str, giver: Member) -> None:
    owner = draft.table.owner_of(item)
    draft.takes_from.append(owner)
    if owner.purse != giver.purse:
        message = f"{item} belongs to {owner.purse_name}, not to {giver.name}."
        draft.breach("not-the-owner", BOOKKEEPING, message)


def decide_buy(draft: OpenDraft, move: Buy) -> None:
    seller, listed = other_party(draft, move.other), draft.table.listed_price(move.item)
    check_owner(draft, move.item, seller)
    if seller is BANK and listed not in (None, move.price):
        message = (
            f"{move.item} is listed at {draft.money(listed or 0)}, not {draft.money(move.price)}."
        )
        draft.doubt("unlisted-price", BOOKKEEPING, message)
    draft.pay(move.price, move.item, BOOKKEEPING, seller)
    draft.say(f"{draft.name} bought {move.item} from {seller.name}")


def decide_sell(draft: OpenDraft, move: Sell) -> None:
    buyer = other_party(draft, move.other)
    check_owner(draft, move.item, draft.player)
    draft.collect(move.price, move.item, BOOKKEEPING, buyer)
    draft.say(f"{draft.name} sold {move.item} to {buyer.name}")


def evolve_deal(table: OpenTable, move: Deal, event: Event) -> None:
    buyer = table.member(move.player if isinstance(move, Buy) else move.other)
    price = sum(one.amount for one in event.transfers if one.source == buyer.cash)
    table.hand_over(move.item, buyer, event, price)


def item_meant(table: OpenTable, text: str, giver: MemberId | None) -> str:
    """A prefix means one of the giver's items. The bank's are any that nobody holds."""
    names, key = table.item_names(), fold(text)
    if known := names.get(key) or names.get(key.removeprefix("the ")):
        return known
    return Names((one, one) for one in items_of(table, table.member(giver))).completed(text)


def items_of(table: OpenTable, member: Member) -> list[str]:
    """The bank's are those on the price list."""
    if member is BANK:
        return [item for item in table.rules.items if fold(item) not in table.holdings]
    return table.items(member)


def _resolve_buy(scope: Scope, values: dict[str, Any]) -> None:
    table: OpenTable = scope.table
    item = values["item"] = item_meant(table, values["item"], values.get("other"))
    if "price" not in values:
        listed = table.listed_price(item)
        if listed is None or table.member(values.get("other")) is not BANK:
            is_unknown = table.item_names().get(item) is None
            cause = table.named_things().unknown(item, "listed item") if is_unknown else ""
            raise InputError(f"What did {item} cost? Put its price after it. {cause}".strip())
        values["price"] = listed


def _resolve_sell(scope: Scope, values: dict[str, Any]) -> None:
    values["item"] = item_meant(scope.table, values["item"], values["player"])


def _own_items(scope: Scope) -> list[str]:
    return list(scope.table.items(scope.player))


def _for_sale(scope: Scope) -> list[str]:
    table: OpenTable = scope.table
    held = (one.item for one in table.holdings.values() if one.owner != scope.player.purse)
    return [*items_of(table, BANK), *held]


def _owner(scope: Scope) -> list[MemberId]:
    holding = scope.table.holdings.get(fold(scope.values.get("item", "")))
    return [holding.owner] if holding else []


def _listed_price(scope: Scope) -> list[int]:
    price = scope.table.listed_price(scope.values.get("item", ""))
    return [] if price is None else [price]


@dataclass(frozen=True)
class Item(Label):
    def read(self, cursor: Cursor, scope: Scope) -> str:
        is_quoted, name = cursor.word.quoted, super().read(cursor, scope)
        is_a_unit = scope.table.unit_names.get(name) or counts_a_unit(name, scope.table)
        if is_a_unit and not is_quoted and not scope.table.item_names().get(name):
            raise InputError(
                f"{quoted(name)} is counted in units, and is no item. Trade for it, as in: "
                + scope.table.line(
                    scope.player, f"trade 50 for 2 {scope.table.unit_names.values()[0]}"
                )
            )
        return name


def verbs(rules: OpenRules) -> list[Verb]:
    listed = (lambda scope: scope.table.named_things()) if rules.items else None
    item, price = Item("ITEM", listed, number="last", refers=bool(rules.items)), Money("PRICE")
    return [
        Verb(
            Buy,
            (
                Arg("item", item, offers=_for_sale),
                Arg("price", price, optional=bool(rules.items), offers=_listed_price),
                Arg("other", PLAYER_OR_BANK, "from", offers=_owner),
            ),
            "Buys a named item from the bank, or from its owner.",
            "ann buy boardwalk 400",
            decide_buy,
            evolve_deal,
            subject=Subject.MEMBER,
            timing=Timing.ANY_TURN,
            aliases=("bought",),
            opposite="sell",
            resolve=_resolve_buy,
            everyday=dealing.buying(has_prices=bool(rules.items)),
        ),
        Verb(
            Sell,
            (
                Arg("item", item, offers=_own_items),
                Arg("price", price),
                Arg("other", PLAYER_OR_BANK, "to"),
            ),
            "Sells an item to the bank, or to a player.",
            "ann sell boardwalk 200 to bob",
            decide_sell,
            evolve_deal,
            subject=Subject.MEMBER,
            timing=Timing.ANY_TURN,
            aliases=("sold",),
            opposite="buy",
            offered=lambda scope: bool(_own_items(scope)),
            resolve=_resolve_sell,
            everyday=dealing.SELL,
        ),
    ]
