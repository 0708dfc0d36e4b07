"""Bargain Hunter."""

from typing import Annotated, Literal

from pydantic import Field

from schemas import moves
from schemas.base import Amount, MemberId, Positive
from schemas.documents import Standing
from schemas.events import Effect
from schemas.moves import Move
from schemas.rules import Label, Options, Rules, Section, Span


class HunterOptions(Options):
    salary: Amount
    interest: Annotated[int, Field(ge=0, le=100)]
    credit_line: Amount
    credit_step: Positive
    tag_sale: Amount
    sweepstakes: Amount
    pets: Amount
    hand_limit: Amount


class Cards(Section):
    discounts: tuple[Positive, ...]
    steps: tuple[Positive, ...]
    insured: tuple[Label, ...]
    sent_to: tuple[Label, ...]


class Board(Section):
    path: Annotated[tuple[Label, ...], Field(min_length=2, max_length=200)]
    stores: Annotated[
        dict[Label, Annotated[tuple[Label, ...], Field(max_length=60)]], Field(max_length=20)
    ]


class HunterRules(Rules):
    options: HunterOptions
    spinner: Span
    items: Annotated[tuple[Label, ...], Field(min_length=1, max_length=200)]
    pets: Annotated[tuple[Label, ...], Field(max_length=200)]
    aliases: dict[Label, Label]
    penalties: dict[Label, Amount]
    cards: Cards
    # By store and item: the price on each of the store's cards.
    prices: dict[Label, dict[Label, Annotated[tuple[Amount, ...], Field(min_length=1)]]]
    board: Board | None = None


class Spin(moves.Spin):
    into: str | None = None


class Buy(Move):
    verb: Literal["buy"] = "buy"
    item: str
    price: Amount
    off: Amount | None = None
    # The card drawn for a purchase on a dark space.
    bargain: str | None = None


class Has(Move):
    verb: Literal["has"] = "has"
    item: str


class TagSale(Move):
    verb: Literal["tag-sale"] = "tag-sale"
    item: str
    spin: Amount


class Sale(Move):
    verb: Literal["sale"] = "sale"
    stores: tuple[str, ...] = ()


class Penalty(Move):
    verb: Literal["penalty"] = "penalty"
    space: str
    spin: Amount | None = None
    insured: bool = False


class Charge(Move):
    verb: Literal["charge"] = "charge"
    amount: Amount
    verdict: Literal["approved", "denied"] | None = None


class Payday(Move):
    verb: Literal["payday"] = "payday"
    repay: Amount | None = None
    cancelled_by: MemberId | None = None


class InterestDue(Move):
    verb: Literal["interest-due"] = "interest-due"


class Sweepstakes(Move):
    verb: Literal["sweepstakes"] = "sweepstakes"
    spin: Amount


class RichUncle(Move):
    verb: Literal["rich-uncle"] = "rich-uncle"


class Draw(Move):
    verb: Literal["draw"] = "draw"
    card: str


class Discard(Move):
    verb: Literal["discard"] = "discard"
    card: str


class Use(Move):
    verb: Literal["use"] = "use"
    card: str


class Pass(Move):
    verb: Literal["pass"] = "pass"


class Goto(Move):
    verb: Literal["goto"] = "goto"
    space: str


class Send(Move):
    verb: Literal["send"] = "send"
    other: MemberId
    space: str


class At(Move):
    verb: Literal["at"] = "at"
    space: str


class Prices(Move):
    verb: Literal["prices"] = "prices"
    store: str
    card: Amount


class Moved(Effect):
    """Where a pawn stopped, and how many Paydays it passed or landed on."""

    kind: Literal["moved"] = "moved"
    player: MemberId
    space: str
    paydays: Amount = 0


class TopCard(Effect):
    kind: Literal["top-card"] = "top-card"
    store: str
    card: Positive


class Drew(Effect):
    """The card that the mover drew for buying on a dark space."""

    kind: Literal["drew"] = "drew"
    card: str


class HunterStanding(Standing):
    debt: int
    owed: int
    net: int
    disaster: bool
    items: tuple[str, ...]
    paydays: int
    space: str | None
