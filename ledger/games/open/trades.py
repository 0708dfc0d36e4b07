"""Named items, each with one owner at a time."""

from typing import Any

from ledger.games.common.payments import other_party
from ledger.games.open import words
from ledger.games.open.table import Holding, OpenDraft, OpenTable
from ledger.language.arguments import PLAYER_OR_BANK, Label, Number, Scope
from ledger.language.names import Names
from ledger.language.verbs import Arg, Subject, Timing, Verb
from ledger.members import BANK, Member
from ledger.text import fold
from schemas.base import MemberId
from schemas.documents import BOOKKEEPING
from schemas.events import Event
from schemas.games.open import Buy, Sell, Trade


def _check_owner(draft: OpenDraft, item: str, seller: Member) -> None:
    holding = draft.table.holdings.get(fold(item))
    owner = draft.table.member(holding.owner if holding else None)
    draft.takes_from.append(owner)
    if owner is not seller:
        message = f"{item} belongs to {owner.name}, not to {seller.name}."
        draft.breach("not-the-owner", BOOKKEEPING, message)


def decide_buy(draft: OpenDraft, move: Buy) -> None:
    seller = other_party(draft, move.other)
    _check_owner(draft, move.item, seller)
    draft.pay(move.price, move.item, BOOKKEEPING, seller)
    draft.say(f"{draft.name} bought {move.item} from {seller.name}")


def decide_sell(draft: OpenDraft, move: Sell) -> None:
    buyer = other_party(draft, move.other)
    _check_owner(draft, move.item, draft.player)
    draft.collect(move.price, move.item, BOOKKEEPING, buyer)
    draft.say(f"{draft.name} sold {move.item} to {buyer.name}")


def evolve_trade(table: OpenTable, move: Trade, event: Event) -> None:
    buyer = table.member(move.player if isinstance(move, Buy) else move.other)
    if buyer is BANK:
        table.holdings.pop(fold(move.item), None)
    else:
        price = sum(one.amount for one in event.transfers if one.source == buyer.cash)
        table.holdings[fold(move.item)] = Holding(move.item, buyer.id, price, event.number)


def items_of(table: OpenTable, owner: MemberId | None) -> Names:
    return Names((one.item, one.item) for one in table.holdings.values() if one.owner == owner)


def _resolve(seller: str, scope: Scope, values: dict[str, Any]) -> None:
    """A prefix means one of the seller's items. The bank's are any that nobody holds."""
    table: OpenTable = scope.table
    key = fold(values["item"])
    if holding := table.holdings.get(key) or table.holdings.get(key.removeprefix("the ")):
        values["item"] = holding.item
    elif values.get(seller):
        values["item"] = items_of(table, values[seller]).completed(values["item"])


def _own_items(scope: Scope) -> list[str]:
    return list(scope.table.items(scope.player))


def _others_items(scope: Scope) -> list[str]:
    return [one.item for one in scope.table.holdings.values() if one.owner != scope.player.id]


def _owner(scope: Scope) -> list[MemberId]:
    holding = scope.table.holdings.get(fold(scope.values.get("item", "")))
    return [holding.owner] if holding else []


_ITEM = Label("ITEM", number="last")
_PRICE = Arg("price", Number("PRICE"))

VERBS = [
    Verb(
        Buy,
        (
            Arg("item", _ITEM, offers=_others_items),
            _PRICE,
            Arg("other", PLAYER_OR_BANK, "from", offers=_owner),
        ),
        "Buys a named item from the bank, or from its owner.",
        "ann buy boardwalk 400",
        decide_buy,
        evolve_trade,
        subject=Subject.MEMBER,
        timing=Timing.ANY_TURN,
        aliases=("bought",),
        opposite="sell",
        resolve=lambda scope, values: _resolve("other", scope, values),
        everyday=words.BUY,
    ),
    Verb(
        Sell,
        (Arg("item", _ITEM, offers=_own_items), _PRICE, Arg("other", PLAYER_OR_BANK, "to")),
        "Sells an item to the bank, or to a player.",
        "ann sell boardwalk 200 to bob",
        decide_sell,
        evolve_trade,
        subject=Subject.MEMBER,
        timing=Timing.ANY_TURN,
        aliases=("sold",),
        opposite="buy",
        offered=lambda scope: bool(_own_items(scope)),
        resolve=lambda scope, values: _resolve("player", scope, values),
        everyday=words.SELL,
    ),
]
