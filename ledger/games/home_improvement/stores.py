"""What a supply costs: at its own store, a special store, a garage sale, or to rent."""

from ledger.engine.turn_rules import check_own_turn, checks_turns
from ledger.errors import InputError
from ledger.games.common.payments import other_party
from ledger.games.home_improvement import supplies, words
from ledger.games.home_improvement.arguments import (
    ALL,
    SELLERS_JOB,
    STORE,
    resolve_supply,
    store_names,
)
from ledger.games.home_improvement.jobs import K_AND_B
from ledger.games.home_improvement.supplies import FOR_JOB, NEIGHBOR, RULE, Placed, for_job
from ledger.games.home_improvement.table import HomeDraft, HomeTable, HomeTrait
from ledger.language.arguments import PLAYER, Number, Scope
from ledger.language.lines import spell
from ledger.language.verbs import Arg, Trait, Verb
from ledger.members import BANK
from ledger.text import fold, listed
from schemas.events import Event
from schemas.games.home_improvement import Buy, Rent, Supplied

_SPECIAL = "Specialty Stores"


def share(price: int, percent: int) -> int:
    """Half of an odd price rounds up."""
    return -(-price * percent // 100)


def _the_sum(draft: HomeDraft, price: int, percent: int) -> str:
    share = {50: "half of", 200: "double"}.get(percent, f"{percent}% of")
    return "" if percent == 100 else f" ({share} {draft.money(price)})"


def _list_price(draft: HomeDraft, move: Buy | Rent, placed: Placed) -> int:
    need = placed.need
    if move.price is None:
        if need is None:
            example = draft.line(f"{move.verb} {spell(move.supply)} 120{for_job(placed)}")
            raise InputError(f"No card gives the price of {move.supply}. Add it, as in: {example}")
        return need.price
    if placed.job and need and move.price != need.price:
        message = (
            f"The card lists {need.name} at {draft.money(need.price)}, not "
            f"{draft.money(move.price)}. A typed price is the list price, before any discount."
        )
        draft.doubt("unlisted-price", RULE, message).hint("If it was mistyped:", "undo")
    return move.price


def _percent(draft: HomeDraft, store_name: str | None, count: int) -> int:
    store = draft.table.rules.stores.get(store_name or "")
    if store is None:
        return 100
    again = checks_turns(draft) and store_name in draft.table.turns.done
    if store.one_a_turn and (again or count > 1):
        draft.breach("one-a-turn", _SPECIAL, f"{store_name} sells one supply a turn.")
    return store.percent


def decide_buy(draft: HomeDraft, move: Buy) -> None:
    if move.seller is None:
        check_own_turn(draft, "Movement")
    if (move.seller and move.store) or (move.off and not move.seller):
        raise InputError("Buy either at STORE, or from PLAYER [off JOB]. Leave the other out.")
    if move.supply == ALL:
        _buy_all(draft, move)
        return
    # The special stores sell anything.
    own_store = None if move.store in draft.table.rules.stores else move.store
    placed = supplies.place(draft, move, price=move.price, store=own_store)
    price, need = _list_price(draft, move, placed), placed.need if placed.job else None
    if need and need.rental:
        message = f"{need.name} can only be rented."
        draft.breach("rental-only", K_AND_B, message).hint(
            "At K & B:", draft.line(f"rent {spell(need.name)}")
        )
    seller, where = BANK, f" at {move.store}" if move.store else ""
    if move.seller is not None:
        seller, percent = other_party(draft, move.seller), draft.table.rules.options.garage_sale
        where = f" from {seller.name}"
        if move.off is not None:
            sold = supplies.erase(draft, seller, move.supply, move.off).need
            if sold and sold.rental and not (need and need.rental):
                draft.breach("rental-only", K_AND_B, f"{seller.name} rents {sold.name}.", seller)
    else:
        percent = _percent(draft, move.store, 1)
        if need and not supplies.is_sold_at(need, own_store):
            message = f"The card says to buy {need.name} at {need.store}, not at {move.store}."
            draft.breach("wrong-store", RULE, message)
    draft.pay(share(price, percent), move.supply, NEIGHBOR if move.seller else RULE, seller)
    the_sum = _the_sum(draft, price, percent)
    draft.say(f"{draft.name} bought {move.supply}{for_job(placed)}{where}{the_sum}")


def _buy_all(draft: HomeDraft, move: Buy) -> None:
    if move.store is None or move.price is not None:
        raise InputError(f"buy all takes a store and no price: {draft.line('buy all at STORE')}")
    sells_any = move.store in draft.table.rules.stores
    wanted = [
        (job, need)
        for job in draft.table.home(draft.player.id).jobs
        for need in job.lacking
        if move.job in (None, job.name) and not need.rental
        if sells_any or fold(need.store or "") == fold(move.store)
    ]
    if not wanted:
        draft.breach(
            "not-needed", RULE, f"No job of {draft.name}'s lacks a thing from {move.store}."
        )
    percent = _percent(draft, move.store, len(wanted))
    draft.effects += [Supplied(job=job.name, supply=need.name) for job, need in wanted]
    draft.pay(sum(share(need.price, percent) for _, need in wanted), move.store, RULE)
    bought = listed(f"{need.name} for {job.name}" for job, need in wanted) or "nothing"
    the_sum = _the_sum(draft, sum(need.price for _, need in wanted), percent)
    draft.say(f"{draft.name} bought {bought} at {move.store}{the_sum}")


def evolve_buy(table: HomeTable, move: Buy, event: Event) -> None:
    if move.store in table.rules.stores:
        table.turns.done.add(move.store or "")


def decide_rent(draft: HomeDraft, move: Rent) -> None:
    placed = supplies.place(draft, move, price=move.price, rental=True)
    price = _list_price(draft, move, placed)
    if placed.job and placed.need and not placed.need.rental:
        draft.breach("not-a-rental", K_AND_B, f"The card says to buy {move.supply}, not rent it.")
    draft.pay(price, move.supply, K_AND_B)
    draft.say(f"{draft.name} rented {move.supply}{for_job(placed)}")


_PRICE = Arg("price", Number("PRICE"), optional=True)


def _stores(scope: Scope) -> list[str]:
    """A supply's own store needs no saying."""
    is_all = scope.values.get("supply") == ALL
    return store_names(scope).values() if is_all else list(scope.table.rules.stores)


VERBS = [
    Verb(
        Buy,
        (
            supplies.supply_arg(rental=False),
            _PRICE,
            FOR_JOB,
            Arg("store", STORE, "at", offers=_stores),
            Arg("seller", PLAYER, "from"),
            Arg("off", SELLERS_JOB, "off"),
        ),
        "Pays the list price: half at borland, double at super-store, half to a neighbor at a "
        "garage sale, where off erases the seller's own. buy all at STORE gets all that is "
        "lacking.",
        "ann buy saw for deck at borland",
        decide_buy,
        evolve_buy,
        rule=RULE,
        traits=(Trait.OWN_TIMING, HomeTrait.BARRED_AT_WORK),
        aliases=("bought",),
        offered=supplies.has_use_for(rental=False),
        resolve=resolve_supply,
        everyday=words.BUY,
    ),
    Verb(
        Rent,
        (supplies.supply_arg(rental=True), _PRICE, FOR_JOB),
        "Rents a tool from K & B, at its list price.",
        "ann rent mixer",
        decide_rent,
        rule=K_AND_B,
        traits=(HomeTrait.BARRED_AT_WORK,),
        aliases=("rented",),
        offered=supplies.has_use_for(rental=True),
        resolve=resolve_supply,
        everyday=words.RENT,
    ),
]
