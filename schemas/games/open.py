"""A bank for any game."""

from typing import Literal

from schemas.base import Amount, MemberId
from schemas.documents import Standing, Standings
from schemas.moves import Move, Naming
from schemas.rules import Options, Rules, Span


class OpenOptions(Options):
    salary: Amount
    overdraft: bool


class OpenRules(Rules):
    options: OpenOptions
    spinner: Span | None = None
    die: Span | None = None


class Account(Naming):
    verb: Literal["account"] = "account"


class Payday(Move):
    verb: Literal["payday"] = "payday"


class Trade(Move):
    item: str
    price: Amount
    other: MemberId | None = None


class Buy(Trade):
    verb: Literal["buy"] = "buy"


class Sell(Trade):
    verb: Literal["sell"] = "sell"


class OpenStanding(Standing):
    items: tuple[str, ...]


class OpenStandings(Standings):
    accounts: dict[str, int]
