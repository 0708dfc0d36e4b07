"""Cash, units and items for others, all at once."""

from collections.abc import Mapping, Sequence
from typing import Any

from ledger.engine.figures import unit_figure
from ledger.errors import InputError
from ledger.games.common.payments import other_party
from ledger.games.open.goods import Goods
from ledger.games.open.items import check_owner, item_meant
from ledger.games.open.table import OpenDraft, OpenTable
from ledger.games.open.words.trading import trading
from ledger.language.amounts import spell_amount
from ledger.language.arguments import PLAYER_OR_BANK, Many, Scope
from ledger.language.lines import spell
from ledger.language.verbs import Arg, Subject, Timing, Trait, Verb
from ledger.members import CASH, Member
from ledger.text import fold, listed
from schemas.events import Event
from schemas.games.open import Good, OpenRules, Trade


def decide_trade(draft: OpenDraft, move: Trade) -> None:
    other = other_party(draft, move.other)
    items = [fold(good.item) for good in (*move.gives, *move.gets) if good.item]
    if len(set(items)) < len(items):
        raise InputError("That names one item twice. Name each once.")
    gave, got = (
        _hand(draft, move.gives, draft.player, other),
        _hand(draft, move.gets, other, draft.player),
    )
    draft.say(f"{draft.name} gave {other.name} {gave} for {got}", with_every_amount=True)


def _hand(draft: OpenDraft, goods: Sequence[Good], giver: Member, taker: Member) -> str:
    """Says what they are."""
    for good in goods:
        if good.item is None:
            unit_figure(good.unit).move(draft, giver, taker, good.amount, "trade")
        else:
            check_owner(draft, good.item, giver)
    return listed(
        one.item or unit_figure(one.unit).amount(draft.table, one.amount) for one in goods
    )


def evolve_trade(table: OpenTable, move: Trade, event: Event) -> None:
    for taker, goods, payment in (
        (move.other, move.gives, move.gets),
        (move.player, move.gets, move.gives),
    ):
        # Only cash for one item by itself shows what the item is worth.
        is_a_sale = len(goods) == 1 and not any(one.item or one.unit for one in payment)
        price = sum(one.amount for one in payment) if is_a_sale else None
        for good in goods:
            if good.item is not None:
                table.hand_over(good.item, table.member(taker), event, price)


def trade_for(table: OpenTable, changes: Mapping[str, int]) -> str | None:
    def goods(sign: int) -> str:
        amounts = ((figure, sign * n) for figure, n in changes.items() if sign * n > 0)
        return ", ".join(
            spell_amount(n, table.rules.decimals) if figure == CASH else f"{n} {spell(figure)}"
            for figure, n in amounts
        )

    return f"trade {goods(-1)} for {goods(1)}" if goods(-1) and goods(1) else None


def _resolve(scope: Scope, values: dict[str, Any]) -> None:
    for side, giver in (("gives", "player"), ("gets", "other")):
        values[side] = tuple(
            Good(item=item_meant(scope.table, good.item, values.get(giver))) if good.item else good
            for good in values[side]
        )


_GOODS = Many("GOODS", each=Goods("GOODS"))


def trade_verb(rules: OpenRules) -> Verb:
    return Verb(
        Trade,
        (
            Arg("gives", _GOODS),
            Arg("gets", _GOODS, "for", required=True),
            Arg("other", PLAYER_OR_BANK, "with"),
        ),
        "Swaps cash, units and items with a player or the bank: all of it, or none. "
        "Commas part the goods, as in: 2 wood, 50, old mill.",
        "ann trade 50 for old mill",
        decide_trade,
        evolve_trade,
        subject=Subject.MEMBER,
        timing=Timing.ANY_TURN,
        traits=(Trait.YIELDS, Trait.AS_IT_HAPPENED),
        aliases=("traded",),
        resolve=_resolve,
        offered=lambda scope: bool(scope.table.holdings or scope.table.rules.starting_units),
        everyday=trading(rules),
    )
