import csv
import io
import json
from decimal import Decimal
from random import Random
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from ledger.errors import InputError
from ledger.language.amounts import read_signed, spell_amount
from tests.support.hledger import hledger_balances


@given(st.integers(-(10**12), 10**12) | st.integers(0, 10**6), st.integers(0, 3))
def test_an_amount_reads_back_as_it_is_spelled(amount, decimals):
    assert read_signed(spell_amount(amount, decimals), decimals) == amount


@pytest.mark.parametrize(
    ("said", "cents"),
    [
        ("12.5", 1250),
        ("12,50", 1250),
        ("$1,200.05", 120005),
        ("1.200,05", 120005),
        ("1,200,000", 120000000),
        (".5", 50),
        ("50 cents", 50),
        ("2 dollars and 5 cents", 205),
        ("1.2k", 120000),
    ],
)
def test_amounts_as_people_write_them(start, said, cents):
    table = start("open", "decimals=2")
    table.play(f"ann collect {said}\nBob got {said}")
    assert (table.ann.cash, table.bob.cash) == (cents, cents)


@pytest.mark.parametrize(
    ("decimals", "said", "amounts"),
    [
        (2, "1.200", ["1200", "1.20"]),
        (2, "1,200", ["1200", "1.20"]),
        (3, "1.200", ["1200", "1.2"]),
        (3, "1,234", ["1234", "1.234"]),
        (2, "12.345", ["12345"]),
        (2, "twelve fifty", ["1250", "12.50"]),
        (1, "1.25", []),
        (2, "0.125", []),
    ],
)
def test_an_amount_that_is_not_clear_is_asked_about(start, decimals, said, amounts):
    table = start("open", f"decimals={decimals}")
    for line in (f"ann collect {said}", f"Ann got {said}"):
        with pytest.raises(InputError) as asked:
            table.log(line)
        meant = [Decimal(one.split()[-1]) for one in asked.value.candidates]
        assert meant == list(map(Decimal, amounts))


def test_options_are_money_in_whichever_order(start):
    options = start("open", "cash=20", "goal=30.5", "decimals=2").show.options
    assert (options["cash"], options["goal"]) == (2000, 3050)
    assert start("poker", "goal=30", "score=vp", "units=vp").show.options["goal"] == 30
    with pytest.raises(InputError, match="goal"):
        start("poker", "goal=30", "units=vp").log("option score=vp")


def test_units_and_throws_stay_whole(mill):
    mill.play("ann collect 1,200 wood\nAnn gave Bob two wood\nAnn rolled a 3 and a 4")
    assert (mill.ann.units["wood"], mill.bob.units["wood"]) == (1200, 4)
    for line in ("ann pay 1.5 wood", "Ann gave Bob 1.5 wood", "Ann spun 1.5"):
        with pytest.raises(InputError, match="not whole"):
            mill.log(line)


@pytest.mark.parametrize("decimals", range(4))
def test_amounts_round_trip_through_every_export(start, honor, decimals):
    random, table = Random(decimals), start("open", f"decimals={decimals}", "units=wood")
    amounts = [1, 1200, 1234, 10**11 + 1, *(random.randrange(10**6) for _ in range(5))]
    for amount in amounts:
        table.play(f"ann collect {spell_amount(amount, decimals)}")
    table.play("ann collect 1200 wood\nend")
    written = [Decimal(amount).scaleb(-decimals) for amount in amounts]
    total = sum(written)

    def cells(name, column):
        rows = csv.DictReader(io.StringIO(honor(f"export {name}").stdout))
        return [row[column] for row in rows]

    assert cells("transfers", "amount") == [*map(str, written), "1200"]
    assert cells("scores", "score")[0] == cells("sheets", "cash")[0] == str(total)
    balances = hledger_balances(honor)
    assert (balances["players:Ann:cash"], balances["players:Ann:wood"]) == (total, 1200)
    honor("export --output game.xlsx")
    rows = CalamineWorkbook.from_path("game.xlsx").get_sheet_by_name("Transfers").to_python()
    assert [Decimal(str(row[4])) for row in rows[1:-1]] == written
    link = unquote(honor("export bgstats").stdout.split("data=")[1].split()[0])
    assert json.loads(link, parse_float=Decimal)["players"][0]["score"] == total
    assert f"${total:,}" in honor("export report").stdout
    for name in ("transcript", "jsonl"):
        honor(f"import - --ledger {name}.honor", stdin=honor(f"export {name}").stdout)
        assert honor.json(f"show --ledger {name}.honor")["players"][0]["cash"] == sum(amounts)
