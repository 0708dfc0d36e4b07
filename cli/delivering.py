"""Getting an export to its file or to standard output."""

import sys
from pathlib import Path
from typing import NoReturn

import typer

from cli.options import report_unreadable
from cli.screen import Screen
from cli.views.qr import show_qr
from exports import scores
from exports.base import Source
from exports.csv_text import read_delimiter
from exports.files import write_whole
from exports.formats import FORMATS, LEAGUE, Format
from exports.league import league_csv
from ledger.errors import DamagedLogError, InputError
from ledger.service.ledger_file import LedgerFile
from ledger.service.people import People
from ledger.service.salvage import salvage
from ledger.service.season import Selection, readable, stats
from ledger.text import printable
from schemas.documents import Exported, GameSummary


class Delivery:
    def __init__(
        self, screen: Screen, ledger_file: LedgerFile, output: Path | None, delimiter: str | None
    ) -> None:
        self.screen, self.ledger_file, self.output = screen, ledger_file, output
        is_tsv = output is not None and output.suffix.lower() == ".tsv"
        self.delimiter = read_delimiter(delimiter or ("tab" if is_tsv else ","))

    def one_game(self, chosen: Format, name: str | None) -> None:
        try:
            source = Source(self.ledger_file.game(name), self.delimiter)
            content = chosen.render(source)
        except DamagedLogError as damage:
            if chosen.name != "jsonl":
                raise
            self._what_still_verifies(name, damage)
        self.deliver(chosen, content)
        if chosen.name == "bgstats" and not self.screen.as_json:
            show_qr(self.screen, content.decode().strip())
        for warning in source.warnings:
            self.screen.warn(warning)

    def every_games_scores(self) -> None:
        self.ledger_file.check_exists()
        problems: list[GameSummary] = []
        games, people = readable(self.ledger_file.games(), problems), People.of(self.ledger_file)
        self.deliver(
            FORMATS["scores"], scores.export_season(games, people, self.delimiter).encode()
        )
        report_unreadable(self.screen, problems)

    def league(self, selection: Selection) -> None:
        document = stats(self.ledger_file, selection)
        self.deliver(LEAGUE, league_csv(document, self.delimiter).encode())
        report_unreadable(self.screen, document.unreadable)

    def deliver(self, chosen: Format, content: bytes) -> None:
        screen, output = self.screen, self.output
        if output is not None and str(output) != "-":
            write_whole(output, chosen.as_file(content), self.ledger_file.path)
            screen.document(
                Exported(format=chosen.name, output=printable(str(output)), content=None)
            )
            screen.warn(f"Wrote {output}.")
        elif chosen.extension == ".xlsx" and (screen.as_json or sys.stdout.isatty()):
            raise InputError(
                "A workbook is not text. Name a file for it, as in: --output game.xlsx"
            )
        elif screen.as_json:
            screen.document(Exported(format=chosen.name, output=None, content=content.decode()))
        else:
            screen.raw(content)

    def _what_still_verifies(self, name: str | None, damage: DamagedLogError) -> NoReturn:
        screen, output = self.screen, self.output
        saved, last = salvage(self.ledger_file.path, name)
        if not last:
            raise damage
        if output is not None and output.is_file():
            screen.warn(
                f"{output} may be a better copy than this, so it was kept. Name a new file."
            )
            raise damage
        self.deliver(FORMATS["jsonl"], FORMATS["jsonl"].render(Source(saved)))
        screen.warn(
            f"The log fails verification: {damage.cause}. Only events 1 to {last} were "
            "exported. To play on from there, import them into a new ledger."
        )
        raise typer.Exit(1)
