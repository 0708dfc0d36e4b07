"""A journal for hledger. Users' text loses the few characters that have a meaning there."""

import re
from collections.abc import Iterator

from exports.base import Source
from ledger import clock
from ledger.members import BANK, Member
from ledger.service.export_data import members, transactions
from ledger.text import Currency, as_written, printable
from schemas.events import MONEY

# A colon makes a subaccount or a tag, a semicolon a comment, a bar a payee, and brackets a date.
_LOOK_ALIKES = {":": "\uff1a", ";": "\uff1b", "|": "\uff5c", "[": "\uff3b", "]": "\uff3d"}


def export(source: Source) -> str:
    return "".join(f"{line}\n" for line in _lines(source))


def _lines(source: Source) -> Iterator[str]:
    game = source.game
    owners, currency = _owners(members(game)), game.currency

    def account(name: str) -> str:
        owner, figure, *other = name.split(":")
        return ":".join(
            [owners[owner], figure, *(owners.get(one, one).rpartition(":")[2] for one in other)]
        )

    yield f"; {_text(game.name, ':')}, exported by Honorbook"
    if currency.decimals:
        yield "decimal-mark ."
    for event, move in transactions(game):
        yield f"\n{clock.local(event.at):%Y-%m-%d} ({event.number}) {_text(move, ';|')}"
        for one in event.transfers:
            unit = currency if one.unit == MONEY else Currency(one.unit)
            reason = _text(one.reason, ":[]")
            yield f"    {account(one.target)}  {_amount(one.amount, unit)}  ; {reason}"
            yield f"    {account(one.source)}  {_amount(-one.amount, unit)}"


def _owners(everyone: list[Member]) -> dict[str, str]:
    """Partners share one account, under their team's name."""
    owners = {BANK.id: BANK.id}
    for member in everyone:
        kind = "players" if member.is_player else "accounts"
        name = f"{kind}:{_text(member.purse_name, ':')}"
        is_taken = member.id == member.purse and name in owners.values()
        owners[member.id] = f"{name} {member.id}" if is_taken else name
    return owners


def _text(text: str, marks: str) -> str:
    return " ".join(
        printable(text).translate({ord(mark): _LOOK_ALIKES[mark] for mark in marks}).split()
    )


def _amount(smallest: int, currency: Currency) -> str:
    amount, unit = as_written(smallest, currency.decimals), currency.sign
    if re.fullmatch(r"[$£¥€]?", unit):
        return f"{unit}{amount}"
    return (
        f"{amount} {unit}"
        if unit.isalpha()
        else f'{amount} "{_text(unit, ";").replace(chr(34), chr(39))}"'
    )
