"""Events as server-sent messages."""

from cli.web.broadcast import Message
from ledger.projections.log import Narrator
from ledger.replay.replay import Replay
from ledger.store.chain import Row, checked_rows
from schemas.web import StreamedEvent

_MOST_AT_ONCE = 100


def message_of(replay: Replay, rows: list[Row]) -> Message:
    narrator, parts = Narrator(replay), []
    for row in rows:
        entry = narrator.entry(replay.reader.decode(row))
        event = StreamedEvent(**dict(entry), hash=row.hash, body=row.body.decode())
        parts.append(f"id: {row.number}\ndata: {event.model_dump_json()}\n\n")
    return Message(rows[-1].number, "".join(parts))


def message_after(replay: Replay, sent: int) -> Message | None:
    if sent >= replay.last:
        return None
    return message_of(
        replay, list(checked_rows(replay.log, sent + 1, min(replay.last, sent + _MOST_AT_ONCE)))
    )
