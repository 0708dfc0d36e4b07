"""What a library or a format would otherwise let pass unseen."""

import io
import json
from pathlib import Path

import pytest
import xlwt

from exports import jsonl
from exports.base import Source
from tests.support.simulate import new_game, view
from tests.support.tables import DATA
from tests.support.workbooks import ods, ods_cells, xlsx

HEADER = ["Player", "Action", "Amount", "To"]
OPEN = {"rules": "open", "players": ["Ann", "Bob"], "options": ["cash=100"]}
ERROR = ("=1/0", None, "#DIV/0!")


def sample(name):
    return (DATA / "records" / name).read_bytes()


def times(table):
    return [entry.time[5:16] for entry in table.game.history()][1:]


def test_a_merged_cell_holds_for_each_of_its_rows(bring):
    assert bring(sample("merged-cells.xlsx"), rules="open").scores == {
        "Ann": 450,
        "Bob": 580,
        "Cy": 470,
    }


def xls(write_the_payee):
    workbook, file = xlwt.Workbook(), io.BytesIO()
    sheet = workbook.add_sheet("Log")
    for number, row in enumerate([HEADER, ["Ann", "pay", 5], ["Ann", "pay", 7]]):
        for place, cell in enumerate(row):
            sheet.write(number, place, cell)
    write_the_payee(sheet)
    workbook.save(file)
    return file.getvalue()


def ods_with(payee):
    return ods([ods_cells(*HEADER), ods_cells("Ann", "pay", 5) + payee, ods_cells("Ann", "pay", 7)])


@pytest.mark.parametrize(
    "data",
    [
        xls(lambda sheet: sheet.write_merge(1, 2, 3, 3, "Bob")),
        ods_with(
            '<table:table-cell table:number-rows-spanned="2" office:value-type="string">'
            "<text:p>Bob</text:p></table:table-cell>"
        ),
    ],
    ids=["xls", "ods"],
)
def test_so_it_does_in_other_workbooks(bring, data):
    assert bring(data, **OPEN).scores == {"Ann": 88, "Bob": 112}


@pytest.mark.parametrize(
    "data",
    [
        xls(lambda sheet: sheet.row(1).set_cell_error(3, "#REF!")),
        xlsx([HEADER, ["Ann", "pay", 5, ERROR]]),
        ods_with(
            '<table:table-cell calcext:value-type="error"><text:p>#REF!</text:p></table:table-cell>'
        ),
    ],
    ids=["xls", "xlsx", "ods"],
)
def test_an_error_cell_is_named(refusal, data):
    assert 'Cell D2 holds "#' in refusal(data, **OPEN)


def test_an_error_on_another_sheet_is_ignored_and_cents_are_read(bring):
    data = xlsx([[ERROR]], [HEADER, ["Ann", "collect", 12.5]])
    assert bring(data, rules="poker").scores == {"Ann": 1250}


def test_an_evening_on_a_twelve_hour_clock(bring):
    assert times(bring(sample("evening-times.txt"))) == [
        "03-06T19:30",
        "03-06T23:40",
        "03-06T23:50",
        "03-07T00:05",
        "03-07T00:30",
    ]


@pytest.mark.parametrize("time", ["19:30", "0.8125", "7.30 pm"])
def test_a_serial_date_beside_a_time(bring, time):
    assert times(bring(f"Date,Time,Move\n46087,{time},ann spin 1", **OPEN)) == ["03-06T19:30"]


def test_two_note_columns(bring):
    table = bring(sample("two-note-columns.csv"), rules="open")
    assert table.scores == {"Ann": 50, "Bob": 20}
    assert list(table.game.history())[1].move.endswith("# first; came late")


@pytest.mark.parametrize("nothing", ["-", "n/a", "N/A"])
def test_a_note_that_says_nothing_is_an_empty_cell(bring, nothing):
    table = bring(f"player,action,amount,note\nAnn,collect,5,{nothing}\n,,,{nothing}\n", **OPEN)
    assert [entry.move for entry in table.game.history()][1:] == ["Ann collect 5"]


@pytest.mark.parametrize(
    "wrapped",
    [
        lambda lines: "```json\n" + "\n".join(lines) + "\n```\n",
        lambda lines: "[" + ",\n".join(lines) + "]",
        lambda lines: json.dumps(list(map(json.loads, lines)), indent=2),
    ],
)
def test_a_log_in_an_array_or_a_code_fence(bring, wrapped):
    replay = new_game("open")
    lines = jsonl.export(Source(view(replay))).splitlines()
    assert bring(wrapped(lines)).game.replay().last_hash == replay.last_hash


def test_no_break_spaces_in_a_rule_file(start):
    text = 'rules\u00a0= "open"\ntitle = "A\u00a0B"\n[options]\n\u00a0cash =\u00a05\n'
    Path("ours.toml").write_text(text, encoding="utf-8")
    table = start("ours.toml")
    assert (table.show.title, table.ann.cash) == ("A\u00a0B", 5)
