"""A file becomes a game, whole or not at all."""

from collections.abc import Callable
from hashlib import sha256

from ledger import games
from ledger.audit.report import audit
from ledger.errors import InputError, RefusedError
from ledger.files import decode_text
from ledger.importing.jsonl import is_jsonl, read_log
from ledger.importing.playback import play
from ledger.importing.script import Script
from ledger.importing.sources import Request, read_script
from ledger.importing.transcripts import read_transcript
from ledger.replay.replay import Replay
from ledger.service.ledger_file import LedgerFile, already_imported
from ledger.store.chain import check_chain
from ledger.store.logs import StoredLog
from ledger.text import clean_name
from schemas.documents import Imported

__all__ = ["Request", "demo_script", "import_game"]


def demo_script(rules: str) -> Script:
    return read_transcript(games.bundled(rules, "demo.txt"))


def import_game(
    ledger_file: LedgerFile, request: Request, progress: Callable[[int, int], None] | None = None
) -> Imported:
    if is_jsonl(request.data):
        text, _ = decode_text(request.data, request.label)
        return _import_log(ledger_file, request, read_log(text, request.label))
    source = sha256(request.data).hexdigest()
    earlier = None if ledger_file.database.is_empty() else ledger_file.logs.from_source(source)
    if earlier and request.name is None:
        raise already_imported(earlier)
    script = read_script(request)
    if earlier:
        script.notices.append(f"This file was imported before too, as the game {earlier.name}.")
    name = None if script.header.name is None else clean_name(script.header.name)
    ledger_file.check_free(name)
    replay, has_findings = play(script, request.label, request.folder, request.anyway, progress)
    imported = _imported(ledger_file, request, replay, name, script.notices, has_findings)
    if request.dry_run:
        return imported
    game = ledger_file.store(replay, name, source, is_new=request.name is None)
    return imported.model_copy(update={"game": game.name})


def _import_log(ledger_file: LedgerFile, request: Request, replay: Replay) -> Imported:
    if request.rules or request.players or request.options:
        raise InputError("A jsonl file holds its own rules and players. Leave those options out.")
    known = None if ledger_file.database.is_empty() else ledger_file.logs.with_uuid(replay.log.uuid)
    imported = _imported(
        ledger_file, request, replay, known.name if known else request.name, [], True
    )
    if known is None:
        ledger_file.check_free(request.name)
        name = imported.game if request.dry_run else ledger_file.store(replay, request.name).name
        return imported.model_copy(update={"game": name})
    with ledger_file.database.reading() if request.dry_run else ledger_file.database.writing():
        last = known.last_number()
        _check_no_fork(known, replay, last)
        rows = list(replay.log.rows(last + 1, replay.last))
        if not request.dry_run:
            known.append(rows)
    notices = [] if rows else [f"The ledger has this game already, up to event {last}."]
    if replay.last < last:
        notices.append(f"The file stops short, at event {replay.last}: it is older, or cut off.")
    update = {"events": max(last, replay.last), "added": len(rows), "notices": tuple(notices)}
    return imported.model_copy(update=update)


def _check_no_fork(known: StoredLog, replay: Replay, last: int) -> None:
    check_chain(known, last)
    for own, other in zip(known.rows(1, last), replay.log.rows(1, last), strict=False):
        if own.hash != other.hash:
            raise RefusedError(
                f"The file is a fork of the game {known.name}: the two logs differ from event "
                f"{own.number} on. Nothing was imported. To compare them, import it into "
                "another ledger with --ledger."
            )


def _imported(
    ledger_file: LedgerFile,
    request: Request,
    replay: Replay,
    name: str | None,
    notices: list[str],
    audits: bool,
) -> Imported:
    return Imported(
        game=name or ledger_file.free_name(replay.game.name),
        currency=replay.table.rules.currency,
        decimals=replay.table.rules.decimals,
        events=replay.last,
        added=replay.last,
        dry_run=request.dry_run,
        findings=audit(replay, "", with_suspects=False).findings if audits else (),
        notices=tuple(notices),
    )
