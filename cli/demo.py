"""A bundled game from start to score sheet, in a ledger of its own."""

import tempfile
from pathlib import Path

from cli.screen import Row, Screen
from cli.views.answers import show_answer, show_start
from cli.views.audit import show_audit
from cli.views.log import show_replay
from cli.views.standings import show_standings
from exports.base import Source
from exports.files import write_whole
from exports.formats import FORMATS
from ledger.service.importing import demo_script
from ledger.service.ledger_file import LedgerFile
from ledger.service.manual import built_in_name
from ledger.service.open_game import Entry, OpenGame
from ledger.text import counted
from schemas.documents import Answer

_MOVES_SHOWN = 6


def run(rules: str, output: Path | None, screen: Screen) -> None:
    rules = built_in_name(rules)
    script = demo_script(rules)
    header = script.header
    folder = output or Path(tempfile.mkdtemp(prefix="honor-demo-"))
    with LedgerFile(folder / "demo.honor") as ledger_file:
        options = [line.text for line in header.options]
        played = ledger_file.start(rules, header.players, None, options, header.teams)
        _command(screen, f"new {rules} {' '.join(header.players)}")
        show_start(screen, played)
        _log(screen, played, [line.text for line in script.lines])
        last = played.last_event()
        first = max(1, last - _MOVES_SHOWN + 1)
        _command(screen, f"replay --from {first}")
        show_replay(screen, played, played.steps(first))
        _command(screen, "audit")
        show_audit(screen, played.audit(), played.currency)
        _command(screen, "show")
        show_standings(screen, played)
        _export(screen, played, folder / "scores.csv")
        screen.document(played.standings())
    screen.say(f"\nReplay all {last} events:  honor replay --ledger {ledger_file.path}")


def _log(screen: Screen, played: OpenGame, lines: list[str]) -> None:
    skipped = 0
    for place, line in enumerate(lines):
        answer = played.record(Entry(line))
        if place >= _MOVES_SHOWN and not _is_notable(line, answer):
            skipped += 1
            continue
        if skipped:
            screen.say(f"\n... {counted(skipped, 'more move')} ...", "dim")
            skipped = 0
        _command(screen, f"log {line}")
        show_answer(screen, answer, played.currency)


def _is_notable(line: str, answer: Answer) -> bool:
    return bool(answer.findings or answer.notices or line.startswith(("dispute", "settle")))


def _export(screen: Screen, played: OpenGame, path: Path) -> None:
    scores = FORMATS["scores"]
    content = scores.render(Source(played))
    write_whole(path, scores.as_file(content))
    _command(screen, f"export scores --output {path}")
    screen.rows(Row(line) for line in content.decode().splitlines())


def _command(screen: Screen, text: str) -> None:
    screen.say(f"\n$ honor {text}", "bold cyan")
