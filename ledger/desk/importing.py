"""A file becomes a game, whole or not at all."""

from collections.abc import Callable
from hashlib import sha256

from ledger.book.book import Book
from ledger.desk.desk import Desk, already_imported
from ledger.errors import InputError, RefusedError
from ledger.files import decode_text
from ledger.inquiry.audit import audit
from ledger.reading.jsonl import is_jsonl, read_log
from ledger.reading.playback import play
from ledger.reading.sources import Request, read_script
from ledger.store.chain import check_chain
from ledger.store.logs import StoredLog
from ledger.text import clean_name
from schemas.documents import Imported


def import_game(
    desk: Desk, request: Request, progress: Callable[[int, int], None] | None = None
) -> Imported:
    if is_jsonl(request.data):
        text, _ = decode_text(request.data, request.label)
        return _import_log(desk, request, read_log(text, request.label))
    source = sha256(request.data).hexdigest()
    earlier = None if desk.database.is_empty() else desk.shelf.from_source(source)
    if earlier and request.name is None:
        raise already_imported(earlier)
    script = read_script(request)
    if earlier:
        script.notices.append(f"This file was imported before too, as the game {earlier.name}.")
    name = None if script.header.name is None else clean_name(script.header.name)
    desk.check_free(name)
    book, has_findings = play(script, request.label, request.folder, request.anyway, progress)
    imported = _imported(desk, request, book, name, script.notices, has_findings)
    if request.dry_run:
        return imported
    game = desk.store(book, name, source, is_new=request.name is None)
    return imported.model_copy(update={"game": game.name})


def _import_log(desk: Desk, request: Request, book: Book) -> Imported:
    if request.rules or request.players:
        raise InputError("A jsonl file holds its own rules and players. Leave those options out.")
    known = None if desk.database.is_empty() else desk.shelf.with_uuid(book.log.uuid)
    imported = _imported(desk, request, book, known.name if known else request.name, [], True)
    if known is None:
        desk.check_free(request.name)
        name = imported.game if request.dry_run else desk.store(book, request.name).name
        return imported.model_copy(update={"game": name})
    with desk.database.reading() if request.dry_run else desk.database.writing():
        last = known.last_number()
        _check_no_fork(known, book, last)
        rows = list(book.log.rows(last + 1, book.last))
        if not request.dry_run:
            known.append(rows)
    notices = [] if rows else [f"The ledger has this game already, up to event {last}."]
    if book.last < last:
        notices.append(f"The file stops short, at event {book.last}: it is older, or cut off.")
    update = {"events": max(last, book.last), "added": len(rows), "notices": tuple(notices)}
    return imported.model_copy(update=update)


def _check_no_fork(known: StoredLog, book: Book, last: int) -> None:
    check_chain(known, last)
    for own, other in zip(known.rows(1, last), book.log.rows(1, last), strict=False):
        if own.hash != other.hash:
            raise RefusedError(
                f"The file is a fork of the game {known.name}: the two logs differ from event "
                f"{own.number} on. Nothing was imported. To compare them, import it into "
                "another ledger with --ledger."
            )


def _imported(
    desk: Desk, request: Request, book: Book, name: str | None, notices: list[str], audits: bool
) -> Imported:
    return Imported(
        game=name or desk.free_name(book.game.name),
        currency=book.table.rules.currency,
        events=book.last,
        added=book.last,
        dry_run=request.dry_run,
        findings=audit(book, "", with_suspects=False).findings if audits else (),
        notices=tuple(notices),
    )
