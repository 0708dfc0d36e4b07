"""The commands, gathered, and how each one's failure is reported."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from cli.commands import arguing, demo, exporting, importing, live, looking, manual, recording
from cli.screen import OutputError, Screen
from ledger.errors import HonorError, InputError, exit_status

app = typer.Typer(
    help="The book of record for tabletop games played on the honor system.",
    epilog="Start with: honor new bargain-hunter Ann Bob",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"honor {version('honorbook')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    pass


def _reporting(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def run(**arguments: Any) -> None:
        try:
            try:
                command(**arguments)
            except MemoryError:
                raise InputError(
                    "There is not enough memory for that. Use a smaller file."
                ) from None
        except HonorError as error:
            as_json = arguments.get("as_json", False) and not isinstance(error, OutputError)
            Screen(as_json).fail(error)
            raise typer.Exit(exit_status(error)) from None

    return run


def _add(panel: str, commands: dict[str, Callable[..., None]]) -> None:
    for name, command in commands.items():
        # A move's words may start with a minus, and deserve a better answer than "no such option".
        settings = {"ignore_unknown_options": "words" in command.__annotations__}
        app.command(name, rich_help_panel=panel, context_settings=settings)(_reporting(command))


_add(
    "Play",
    {
        "new": recording.new,
        "log": recording.log,
        "play": live.play,
        "serve": live.serve,
        "show": looking.show,
    },
)
_add(
    "Look back",
    {
        "history": looking.history,
        "replay": looking.replay,
        "games": looking.games,
        "stats": looking.stats,
    },
)
_add(
    "End an argument",
    {
        "audit": arguing.audit,
        "explain": arguing.explain,
        "whatif": arguing.whatif,
        "receipt": arguing.receipt,
        "verify": arguing.verify,
    },
)
_add(
    "Files",
    {
        "import": importing.import_file,
        "export": exporting.export,
        "template": exporting.template,
        "backup": exporting.backup,
    },
)
_add("Learn", {"help": manual.help_on, "rules": manual.rules, "demo": demo.demo})
