"""Files out."""

import sys
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from cli.options import (
    AsJson,
    GameName,
    LedgerPath,
    OnlyTitle,
    Players,
    Since,
    Until,
    players_in,
    report_unreadable,
)
from cli.screen import Screen
from cli.views.qr import show_qr
from exports import scores
from exports.base import Source
from exports.csv_text import read_delimiter
from exports.files import write_whole
from exports.formats import FORMATS, LEAGUE, Format, choose_format
from exports.league import league_csv
from exports.template import blank_csv, blank_xlsx
from ledger.errors import DamagedLogError, InputError
from ledger.service.backup import back_up
from ledger.service.ledger_file import LedgerFile
from ledger.service.manual import checked_source, moves_of_rules
from ledger.service.people import People
from ledger.service.salvage import salvage
from ledger.service.season import Selection, read_day, readable, stats
from ledger.text import clean_name, counted, printable
from schemas.documents import Exported, GameSummary

Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", readable=False, help="Else standard output."),
]
Delimiter = Annotated[str | None, typer.Option(metavar="MARK", help="For CSV: ',' ';' '|' or tab.")]


def export(
    format_name: Annotated[
        str | None,
        typer.Argument(
            metavar="FORMAT", help=f"{', '.join(FORMATS)} or league. Else by the file's extension."
        ),
    ] = None,
    output: Output = None,
    delimiter: Delimiter = None,
    every_game: Annotated[bool, typer.Option("--all", help="The scores of every game.")] = False,
    title: OnlyTitle = None,
    since: Since = None,
    until: Until = None,
    ledger: LedgerPath = None,
    game: GameName = None,
    as_json: AsJson = False,
) -> None:
    """Write the game's scores, sheets, moves or report, or the league table."""
    chosen, screen = choose_format(format_name, output), Screen(as_json)
    selection = Selection(game, title, read_day(since), read_day(until))
    if chosen is not LEAGUE and (title or since or until):
        raise InputError("--title, --since and --until are for: honor export league")
    if delimiter and not chosen.is_csv:
        raise InputError(f"{chosen.name} is not CSV, so it takes no --delimiter. Leave that out.")
    if every_game and (chosen.name not in ("scores", LEAGUE.name) or game):
        raise InputError("--all gives every game's scores, as CSV. Type: honor export scores --all")
    mark = _delimiter(delimiter, output)
    with LedgerFile(ledger) as ledger_file:
        if chosen is LEAGUE:
            document = stats(ledger_file, selection)
            _deliver(screen, chosen, league_csv(document, mark).encode(), output, ledger_file.path)
            report_unreadable(screen, document.unreadable)
            return
        if every_game:
            _export_season(screen, ledger_file, mark, output)
            return
        try:
            source = Source(ledger_file.game(game), mark)
            content = chosen.render(source)
        except DamagedLogError as damage:
            if chosen.name != "jsonl":
                raise
            _salvage(screen, ledger_file.path, game, output, damage)
    _deliver(screen, chosen, content, output, ledger_file.path)
    if chosen.name == "bgstats" and not as_json:
        show_qr(screen, content.decode().strip())
    for warning in source.warnings:
        screen.warn(warning)


def _salvage(
    screen: Screen, ledger: Path, game: str | None, output: Path | None, damage: DamagedLogError
) -> NoReturn:
    saved, last = salvage(ledger, game)
    if not last:
        raise damage
    if output is not None and output.is_file():
        screen.warn(f"{output} may be a better copy than this, so it was kept. Name a new file.")
        raise damage
    _deliver(screen, FORMATS["jsonl"], FORMATS["jsonl"].render(Source(saved)), output, ledger)
    screen.warn(
        f"The log fails verification: {damage.cause}. Only events 1 to {last} were "
        "exported. To play on from there, import them into a new ledger."
    )
    raise typer.Exit(1)


def _export_season(
    screen: Screen, ledger_file: LedgerFile, delimiter: str, output: Path | None
) -> None:
    ledger_file.check_exists()
    problems: list[GameSummary] = []
    games = readable(ledger_file.games(), problems)
    content = scores.export_season(games, People.of(ledger_file), delimiter)
    _deliver(screen, FORMATS["scores"], content.encode(), output, ledger_file.path)
    report_unreadable(screen, problems)


def template(
    rules: Annotated[str, typer.Argument(help="A built-in rule set, or a TOML rule file.")],
    output: Output = None,
    players: Players = None,
    delimiter: Delimiter = None,
    ledger: LedgerPath = None,
    game: GameName = None,
    as_json: AsJson = False,
) -> None:
    """Write a blank log sheet: CSV, or with --output FILE.xlsx one to print."""
    verbs, names = moves_of_rules(rules).verbs, list(map(clean_name, players_in(players)))
    rules = checked_source(rules)
    suffix = output.suffix.lower() if output else ""
    if suffix in (".ods", ".xls", ".pdf", ".html"):
        raise InputError(f"A template cannot be {suffix}. Name a .csv, .tsv or .xlsx file.")
    if suffix == ".xlsx":
        chosen, content = FORMATS["xlsx"], blank_xlsx(verbs, rules, names)
    else:
        chosen, content = (
            FORMATS["sheets"],
            blank_csv(rules, names, _delimiter(delimiter, output)).encode(),
        )
    _deliver(
        Screen(as_json), chosen._replace(name="template"), content, output, LedgerFile(ledger).path
    )


def backup(
    file: Annotated[Path, typer.Argument(readable=False, help="A new file, or an older backup.")],
    ledger: LedgerPath = None,
    game: GameName = None,
    as_json: AsJson = False,
) -> None:
    """Copy the whole ledger, safely while others write, and verify the copy."""
    with LedgerFile(ledger) as ledger_file:
        done = back_up(ledger_file, file)
    copied = f"{counted(done.games, 'game')} and {counted(done.events, 'event')}"
    text = f"Copied {copied} to {file}, and verified them. Links are left out."
    Screen(as_json).report(done, lambda screen: screen.say(text))


def _delimiter(typed: str | None, output: Path | None) -> str:
    return read_delimiter(typed or ("tab" if output and output.suffix.lower() == ".tsv" else ","))


def _deliver(
    screen: Screen, chosen: Format, content: bytes, output: Path | None, ledger: Path
) -> None:
    if output is not None and str(output) != "-":
        write_whole(output, chosen.as_file(content), ledger)
        screen.document(Exported(format=chosen.name, output=printable(str(output)), content=None))
        screen.warn(f"Wrote {output}.")
    elif chosen.extension == ".xlsx" and (screen.as_json or sys.stdout.isatty()):
        raise InputError("A workbook is not text. Name a file for it, as in: --output game.xlsx")
    elif screen.as_json:
        screen.document(Exported(format=chosen.name, output=None, content=content.decode()))
    else:
        screen.raw(content)
