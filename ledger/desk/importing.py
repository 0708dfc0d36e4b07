"""A file becomes a game, whole or not at all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from ledger.desk.desk import Desk
from ledger.files import decode_text
from ledger.reading.playback import play
from ledger.reading.transcripts import read_transcript
from ledger.text import clean_name
from schemas.documents import Imported


@dataclass(frozen=True)
class Request:
    """`label` names the file in messages, and `folder` is where its rule file may be."""

    data: bytes
    label: str
    folder: Path | None = None
    name: str | None = None
    rules: str | None = None
    players: Sequence[str] = ()
    anyway: bool = False


def import_game(
    desk: Desk, request: Request, progress: Callable[[int, int], None] | None = None
) -> Imported:
    script = read_transcript(decode_text(request.data, request.label))
    script.header.override(request.name, request.rules, request.players)
    name = None if script.header.name is None else clean_name(script.header.name)
    desk.check_free(name)
    book, findings = play(script, request.label, request.folder, request.anyway, progress)
    game = desk.store(book, name, sha256(request.data).hexdigest())
    return Imported(
        game=game.name, events=book.last, findings=tuple(findings), notices=tuple(script.notices)
    )
