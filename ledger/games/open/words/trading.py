"""How people say a trade: `Ann swaps two wood for Bob's stone`."""

from collections.abc import Iterator, Sequence

from ledger.errors import InputError
from ledger.games.open.table import OpenTable
from ledger.language.amounts import in_smallest_unit
from ledger.language.everyday import (
    MOVER,
    UNSURE,
    Everyday,
    Mention,
    Person,
    Sense,
    Series,
    Thing,
    Values,
)
from ledger.text import fold
from schemas.games.open import Good, OpenRules
from schemas.moves import EACH_ID

# As their stems. Those of the last two rows may also be a plain payment or purchase.
_SWAPPING = ("trade", "swap", "exchang", "convert")
_GIVING = ("give", "pay", "sell", "spend")
_TAKING = ("buy", "get", "take", "purchas")
_VERBS = (*_SWAPPING, *_GIVING, *_TAKING)
_PASSIVE = ("is", "was", "were", "are", "been", "by")


def _read(table: OpenTable, said: Sequence[Mention]) -> Iterator[Values]:
    words = [one.value if one.kind == "word" else "" for one in said]
    cue = next((place for place, word in enumerate(words) if word in _VERBS), None)
    between = [n for n, word in enumerate(words) if word in ("for", "into") and n > (cue or 0)]
    if cue is None or len(between) != 1 or any(word in _PASSIVE for word in words):
        return
    verb, is_taking = words[cue], words[cue] in _TAKING
    first, second = _goods(table, said[cue : between[0]]), _goods(table, said[between[0] :])
    movers = [one.value for one in said[:cue] if one.kind != "word"]
    others = {one.value for one in said[cue:] if one.kind == "person"} - {*movers[:1]} | {
        *movers[1:]
    }
    is_a_player = all(one.kind in ("word", "person") for one in said[:cue])
    if not (first and second and is_a_player) or len(others) > 1 or EACH_ID in (*movers, *others):
        return
    has_items = all(any(good.item for good in side) for side in (first, second))
    if verb not in _SWAPPING and not (has_items or any(one.unit for one in (*first, *second))):
        return
    gives, gets = (second, first) if is_taking else (first, second)
    values: Values = {"gives": gives, "gets": gets}
    values |= {"player": movers[0]} if movers else {}
    # Words that point the wrong way: `sold Bob's wood`, `gave 2 wood from Bob`.
    giving_side = words[between[0] :] if is_taking else words[cue : between[0]]
    values[UNSURE] = bool(movers[1:]) or "from" in giving_side[:-2] or "'s" in giving_side
    if verb in _TAKING and "to" in words:
        values[UNSURE] = True
    owners = {
        table.holdings[key].owner for one in gets if (key := fold(one.item or "")) in table.holdings
    }
    if not others and len(owners) == 1:
        others, values[UNSURE] = owners, True
    yield values | ({"other": others.pop()} if others else {})


def _goods(table: OpenTable, said: Sequence[Mention]) -> tuple[Good, ...]:
    """None where a number is negative, or could not be an amount."""
    goods = []
    said = [one for one in said if one.kind != "person" and one.value not in ("'s", "of")]
    for before, one, after in zip([None, *said], said, [*said[1:], None], strict=False):
        if one.kind == "_item":
            goods.append(Good(item=one.value))
        elif one.kind == "_unit" and not (before and before.kind == "number"):
            if before and before.value == "some":
                return ()
            goods.append(Good(amount=1, unit=one.value))
        elif one.kind == "number":
            unit = after.value if after and after.kind == "_unit" else None
            if one.value < 0 or (unit and one.is_money) or (after and after.kind == "_item"):
                return ()
            try:
                amount = in_smallest_unit(one.value, 0 if unit else table.rules.decimals)
            except InputError:
                return ()
            goods.append(Good(amount=amount, unit=unit))
    return tuple(goods)


def trading(rules: OpenRules) -> Everyday:
    units = list(rules.starting_units)
    example = (
        f"Ann swaps $50 for two of Bob's {units[0]}"
        if units
        else "Ann swapped the old mill for $50 with Bob"
    )
    return Everyday(
        example,
        Sense(
            "trade, swap, exchange, convert, give, pay, sell, spend, buy, get, take, purchase",
            (
                Series("_said", _read),
                MOVER,
                Person("other", "with"),
                Thing("_unit", lambda table: table.unit_names),
                Thing("_item", OpenTable.item_names),
            ),
            also="away, off",
        ),
    )
