"""Bargain Hunter's forms, where a purchase, a Payday or a card needs more than its verb says."""

from collections.abc import Iterator

from ledger.engine.forms import action_for, field_for, form, one_tap, options
from ledger.games.bargain_hunter import cards
from ledger.games.bargain_hunter.disaster import in_disaster
from ledger.games.bargain_hunter.price_cards import dark_store, price_on_top, prices_of
from ledger.games.bargain_hunter.table import CANCEL_PAYDAY, HIDDEN_EVENT, INSURANCE, HunterTable
from ledger.language.arguments import Scope
from ledger.language.lines import spell
from ledger.language.verbs import Vocabulary
from ledger.text import titled
from schemas.forms import Action, Field, Option


def card_name(table: HunterTable, card: str) -> str:
    kind, _, number = card.partition("-")
    if kind == "off" and number.isdecimal():
        return f"{table.money(int(number))} off"
    names = {
        "hidden": "Face down",
        HIDDEN_EVENT: "Face-down Events card",
        INSURANCE: "Car insurance",
        CANCEL_PAYDAY: "Cancel a Payday",
    }
    return names.get(card) or titled(card)


def _spin(table: HunterTable, label: str, rate: int, place: int = 0) -> Field:
    low, high = table.rules.spinner
    faces = (
        (f"{n} · {table.money(n * rate)}", str(n)) for n in range(low, min(high, low + 23) + 1)
    )
    return Field(label=label, place=place, options=options(faces), is_required=True, finishes=True)


def purchase(scope: Scope, item: str) -> Action:
    table: HunterTable = scope.table
    held = [
        off
        for off in table.rules.cards.discounts
        if cards.may_play(table, scope.player, f"off-{off}")
    ]
    discounts = options(
        [("None", ""), *((f"\N{MINUS SIGN}{table.money(off)}", f"off {off}") for off in held)]
    )
    price = Field(
        label="Price",
        options=list(_prices(scope, item)),
        entry="whole",
        hint="Another price",
        is_required=True,
        finishes=True,
    )
    fields = (
        [Field(label="Discount card", place=1, options=discounts, chosen=0), price]
        if held
        else [price]
    )
    name = item.replace("-", " ")
    tag_sale = form(
        scope,
        f"the {name}, at the Tag Sale",
        f"tag-sale {spell(item)}",
        _spin(table, "The spin", table.rules.options.tag_sale),
    )
    others = [Action(label="At the Tag Sale", form=tag_sale)]
    return Action(
        label=f"Buy the {name}",
        form=form(scope, f"buy the {name}", f"buy {spell(item)}", *fields, others=others),
    )


def _prices(scope: Scope, item: str) -> Iterator[Option]:
    table: HunterTable = scope.table
    stores, dark = prices_of(table.rules, item), dark_store(table.rules, item)
    here = table.pawns[scope.player.id].space.store if table.follows_board else None
    for store in [here] if here in stores else sorted(stores, key=lambda one: one != dark):
        on_top = price_on_top(table, store, item)
        # On the board, the book works the bargain out.
        bargain = " bargain" if store == dark and not table.follows_board else ""
        group = f"{titled(store or '')} store" + (", a bargain" if store == dark else "")
        prices = [on_top] if on_top else sorted(set(stores[store or ""]))
        yield from options(((table.money(one), f"{one}{bargain}") for one in prices), group)


def payday(scope: Scope, verbs: Vocabulary) -> Action:
    verb = verbs["payday"]
    repay, canceller = (field_for(verb, arg, scope) for arg in verb.args)
    steps = [one.model_copy(update={"words": f"repay {one.words}"}) for one in repay.options]
    label = "Pay back on the card" if steps else ""
    last = Field(
        label=label, options=[Option(label="Nothing"), *steps], is_required=True, finishes=True
    )
    fields = (
        [
            canceller.model_copy(
                update={"label": "Cancelled by", "is_rare": not scope.table.tracks_turns}
            )
        ]
        if canceller.options
        else []
    )
    table: HunterTable = scope.table
    made = form(scope, "Payday", "payday", *fields, *[last] * bool(steps))
    note = f"{made.note} · salary {table.money(table.rules.options.salary)}"
    if (debt := table.debt(scope.player)) > 0:
        note += f", less {table.rules.options.interest}% interest on {table.money(debt)}"
    return Action(label="Payday", form=made.model_copy(update={"note": note}))


def penalty(scope: Scope, only: str | None = None) -> Action:
    table: HunterTable = scope.table
    spaces = [
        Option(label=titled(space), words=spell(space), fields=[_penalty_spin(scope, space, rate)])
        for space, rate in table.rules.penalties.items()
        if only in (None, space)
    ]
    field = Field(label="Where", options=spaces, chosen=0 if only else None, is_required=True)
    return Action(
        label="Pay the penalty" if only else "Penalty",
        form=form(scope, "a penalty", "penalty", field),
    )


def _penalty_spin(scope: Scope, space: str, rate: int) -> Field:
    table: HunterTable = scope.table
    spin = _spin(table, "The spin", 0 if in_disaster(table, scope.player) else rate, place=1)
    if space in table.rules.cards.insured and cards.may_play(table, scope.player, INSURANCE):
        return spin.model_copy(
            update={"options": [*spin.options, Option(label="Insured", words="insured")]}
        )
    return spin


def charge(scope: Scope, verbs: Vocabulary) -> Action:
    verb = verbs["charge"]
    amount = field_for(verb, verb.args[0], scope).model_copy(
        update={"finishes": True, "entry": None}
    )
    verdict = Field(
        label="The machine says",
        place=1,
        options=options([("Approved", ""), ("Not approved", "denied")]),
        chosen=0,
    )
    return Action(label="Charge", form=form(scope, "charge to the card", "charge", verdict, amount))


def events_card(scope: Scope, verbs: Vocabulary) -> Action:
    table: HunterTable = scope.table
    prize = Field(label="The prize", entry="whole", after="for lottery", is_required=True)
    menu = [
        Action(
            label="Sweepstakes",
            form=form(
                scope,
                "the sweepstakes",
                "sweepstakes",
                _spin(table, "The spin", table.rules.options.sweepstakes),
            ),
        ),
        Action(label="Lottery", form=form(scope, "a lottery", "collect", prize)),
        one_tap(scope, "Rich uncle", "rich-uncle"),
        one_tap(scope, "Interest due", "interest-due").model_copy(update={"is_bankers": True}),
    ]
    if table.tracks_turns:
        menu.append(one_tap(scope, "Lose a turn", "lose-turn"))
        held = (INSURANCE, CANCEL_PAYDAY, HIDDEN_EVENT)
        menu += (one_tap(scope, f"Keep: {card_name(table, card)}", f"draw {card}") for card in held)
    if table.follows_board:
        menu += [
            one_tap(scope, "Advance to Payday", "goto payday"),
            one_tap(scope, "Advance to the Tag Sale", "goto tag-sale"),
            action_for(verbs["send"], scope).model_copy(update={"is_bankers": True}),
        ]
    return Action(label="Events card", menu=menu)
