"""A bank and a score pad for any game."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from schemas import limits
from schemas.base import Amount, Frozen, MemberId, Signed
from schemas.documents import Standing, Standings
from schemas.moves import Move, Naming
from schemas.rules import Label, Options, Rules, Section, Span

# In place of a fixed move's amount: the player types it.
TYPED = "amount"


def _words(name: str) -> str:
    if not re.fullmatch(r"[^\W\d_]\w*([ -]\w+)*", name):
        raise ValueError("should be words of letters and digits, and start with a letter")
    return name


Words = Annotated[Label, AfterValidator(_words)]


def _joined(units: Any) -> Any:
    is_list = isinstance(units, list) and all(isinstance(one, str) for one in units)
    return ",".join(units) if is_list else units


class OpenOptions(Options):
    salary: Amount
    overdraft: bool
    decimals: Annotated[int, Field(ge=0, le=limits.DECIMALS)] = 0
    units: Annotated[str, BeforeValidator(_joined)] = ""
    score: str = "cash"
    wins: Literal["highest", "lowest", "together"] = "highest"
    goal: Signed | None = None
    round_sum: Signed | None = None
    bank: Amount | None = None


class FixedRule(Section):
    """A move that a rule file declares. `per` names a typed number that multiplies its amount."""

    pay: Amount | Literal["amount"] | None = None
    collect: Amount | Literal["amount"] | None = None
    to: Label | None = None
    source: Label | None = Field(default=None, alias="from")
    per: Words | None = None
    words: Annotated[tuple[Label, ...], Field(max_length=limits.WORDS_FOR_A_MOVE)] = ()

    @model_validator(mode="after")
    def _check(self) -> Self:
        if (self.pay is None) == (self.collect is None):
            raise ValueError("needs either pay or collect, as in pay = 75")
        if (self.to if self.pay is None else self.source) is not None:
            raise ValueError("to goes with pay, and from with collect")
        if self.per and self.due == TYPED:
            raise ValueError("per needs a fixed amount to multiply, as in pay = 25")
        return self

    @property
    def due(self) -> int | str:
        return self.pay or self.collect or 0

    @property
    def party(self) -> str | None:
        return self.to or self.source


class OpenRules(Rules):
    options: OpenOptions
    spinner: Span | None = None
    die: Span | None = None
    accounts: Annotated[tuple[Label, ...], Field(max_length=limits.LISTED_ACCOUNTS)] = ()
    units: dict[Words, Amount] = Field(default_factory=dict, max_length=limits.UNITS)
    items: dict[Label, Amount] = Field(default_factory=dict, max_length=limits.LISTED_ITEMS)
    moves: dict[Words, FixedRule] = Field(default_factory=dict, max_length=limits.LISTED_MOVES)

    @model_validator(mode="after")
    def _check_units(self) -> Self:
        for name in self.starting_units:
            try:
                _words(name)
            except ValueError as error:
                raise ValueError(f"units: each name {error}") from None
            if len(name) > limits.UNIT_NAME_LENGTH:
                raise ValueError(f"units: a name has {limits.UNIT_NAME_LENGTH} characters at most")
        if len(self.starting_units) > limits.UNITS:
            raise ValueError(f"units: a game has {limits.UNITS} at most")
        return self

    @property
    def decimals(self) -> int:
        return self.options.decimals

    @property
    def score_decimals(self) -> int:
        return self.decimals if self.options.score in ("cash", "net") else 0

    @property
    def starting_units(self) -> dict[str, int]:
        named = filter(None, map(str.strip, self.options.units.split(",")))
        return dict.fromkeys(named, 0) | self.units

    def decimals_at(self, path: Sequence[str | int]) -> int:
        match path:
            case ["options", "cash" | "salary" | "bank"] | ["items", _]:
                return self.decimals
            case ["moves", _, "pay" | "collect"]:
                return self.decimals
            case ["options", "goal" | "round-sum"]:
                return self.score_decimals
        return 0


class Account(Naming):
    verb: Literal["account"] = "account"


class Payday(Move):
    verb: Literal["payday"] = "payday"


class Deal(Move):
    item: str
    price: Amount
    other: MemberId | None = None


class Buy(Deal):
    verb: Literal["buy"] = "buy"


class Sell(Deal):
    verb: Literal["sell"] = "sell"


class Good(Frozen):
    """An `item`, or else an amount of a `unit` or of cash."""

    amount: Amount = 0
    unit: str | None = None
    item: str | None = None


class Trade(Move):
    verb: Literal["trade"] = "trade"
    gives: tuple[Good, ...]
    gets: tuple[Good, ...]
    other: MemberId | None = None


class Score(Move):
    verb: Literal["score"] = "score"
    amount: Signed
    reason: str | None = None


class RoundScore(Frozen):
    """With no amount, the player sat out."""

    player: MemberId
    amount: Signed | None = None


class Round(Move):
    verb: Literal["round"] = "round"
    scores: tuple[RoundScore, ...]


class Bankrupt(Move):
    verb: Literal["bankrupt"] = "bankrupt"
    other: MemberId | None = None


class Fixed(Move):
    """A rule file's own move, under its own verb. It has the `amount` or `number` that it takes."""

    amount: Amount | None = None
    number: Amount | None = None


class OpenStanding(Standing):
    items: tuple[str, ...]
    net: int
    units: dict[str, int]
    categories: dict[str, int]
    team: str | None


class OpenStandings(Standings):
    accounts: dict[str, int]
    bank: int | None
    rounds: int
