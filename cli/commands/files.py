"""Files in and out."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from cli.options import AsJson, GameName, LedgerFile, NewName, desk_at, names_in
from cli.screen import Screen
from cli.views.answers import show_imported
from exports.base import Source
from exports.files import write_whole
from exports.formats import FORMATS, format_named
from ledger.desk.importing import Request, import_game
from ledger.files import read_file, read_stream
from ledger.text import printable
from schemas import limits
from schemas.documents import Exported

Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", readable=False, help="Else standard output."),
]


def import_file(
    file: Annotated[str, typer.Argument(help="A transcript. - is standard input.")],
    name: NewName = None,
    anyway: Annotated[bool, typer.Option("--anyway", help="Record the breaches too.")] = False,
    rules: Annotated[
        str | None, typer.Option("--rules", metavar="RULES", help="The game, if the file lacks it.")
    ] = None,
    players: Annotated[str | None, typer.Option(metavar="A,B", help="In seat order.")] = None,
    ledger: LedgerFile = None,
    game: GameName = None,
    as_json: AsJson = False,
) -> None:
    """Start a game from a file, all or nothing."""
    if file == "-":
        label, folder = "standard input", None
        data = read_stream(sys.stdin.buffer, label, limits.IMPORT_BYTES, "file to import")
    else:
        label, folder = file, Path(file).parent
        data = read_file(Path(file), limits.IMPORT_BYTES, "file to import")
    seats = names_in([players]) if players and "," in players else (players or "").split()
    request = Request(data, label, folder, game if name is None else name, rules, seats, anyway)
    screen = Screen(as_json)
    with desk_at(ledger) as desk, screen.progress("Importing") as progress:
        imported = import_game(desk, request, progress)
    for notice in imported.notices:
        screen.warn(notice)
    screen.report(imported, lambda screen: show_imported(screen, imported))


def export(
    format_name: Annotated[str, typer.Argument(metavar="FORMAT", help=", ".join(FORMATS) + ".")],
    output: Output = None,
    ledger: LedgerFile = None,
    game: GameName = None,
    as_json: AsJson = False,
) -> None:
    """Write the game's scores, sheets or moves."""
    chosen, screen = format_named(format_name), Screen(as_json)
    with desk_at(ledger) as desk:
        open_game = desk.game(game)
        source = Source(open_game.log, open_game.name)
        content = chosen.render(source)
    if source.damage and output is not None and output.is_file():
        screen.warn(f"{output} may be a better copy than this, so it was kept. Name a new file.")
        raise source.damage
    if output is None or str(output) == "-":
        screen.document(Exported(format=chosen.name, output=None, content=content.decode()))
        if not as_json:
            screen.raw(content)
    else:
        write_whole(output, chosen.as_file(content), desk.path)
        screen.document(Exported(format=chosen.name, output=printable(str(output)), content=None))
        screen.warn(f"Wrote {output}.")
    for warning in source.warnings:
        screen.warn(warning)
    if source.damage:
        screen.warn(str(source.damage))
        raise typer.Exit(1)
