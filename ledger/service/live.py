"""What the prompt and the page ask of a game while it is played."""

from collections.abc import Iterator

from ledger.errors import InputError, UnclearError
from ledger.language.offers import Words
from ledger.projections import standings
from ledger.projections.log import Narrator
from ledger.recording import record
from ledger.recording.propose import Entry, propose, read
from ledger.service.game_view import GameView
from ledger.service.ledger_file import LedgerFile
from ledger.service.recall import recall
from ledger.store.chain import Row, checked_rows
from ledger.suggestions import completion
from ledger.suggestions.completion import Recalled
from ledger.text import fold
from schemas.base import MemberId
from schemas.documents import Answer
from schemas.moves import Move, Undo
from schemas.web import StreamedEvent

__all__ = ["Recalled"]

_LONG_GAME = 300


def preview(game: GameView, line: str) -> Answer:
    return record.preview(game.replay(), Entry(line))


def glance(game: GameView) -> str:
    return standings.glance(game.replay())


def starts_a_name(game: GameView, word: str) -> bool:
    return any(name.split()[0] == fold(word) for name, _ in game.replay().table.names.spellings())


def player_name(game: GameView, player: MemberId | None) -> str | None:
    member = game.replay().table.members.get(player or "")
    return member.name if member else None


def recalled(ledger_file: LedgerFile, game: GameView) -> Recalled:
    replay = game.replay()
    return recall(ledger_file, replay.game, replay.table)


def completions(game: GameView, text: str, earlier: Recalled) -> Iterator[tuple[Words, int]]:
    return completion.completions(game.replay(), text, earlier)


def events_after(game: GameView, number: int, most: int) -> list[StreamedEvent]:
    last = min(game.last_event(), number + most)
    rows = checked_rows(game.log, number + 1, last) if number < last else ()
    return [streamed(game, row) for row in rows]


def streamed(game: GameView, row: Row) -> StreamedEvent:
    replay = game.replay(catch_up=False)
    entry = Narrator(replay).entry(replay.reader.decode(row))
    return StreamedEvent(**dict(entry), hash=row.hash, body=row.body.decode())


def takes_long(game: GameView, line: str) -> bool:
    """Whether it sets off an audit of a long game."""
    if game.last_event() < _LONG_GAME:
        return False
    move = _move_in(game, line)
    return move is not None and not game.replay().game.vocabulary[move.verb].is_play


def is_an_undo(game: GameView, line: str) -> bool:
    return isinstance(_move_in(game, line), Undo)


def is_an_answer(game: GameView, line: str, completed: str) -> bool:
    """Whether the line is no move by itself, and makes one of the line that was asked about."""
    has_a_mover = starts_a_name(game, line.split()[0]) and any(map(str.isdecimal, line))
    if has_a_mover or _move_in(game, line) is not None:
        return False
    try:
        propose(game.replay(), Entry(completed))
    except InputError as error:
        # It may still lack a second part.
        return not line.split()[2:] and isinstance(error, UnclearError) and error.blank is not None
    return True


def _move_in(game: GameView, line: str) -> Move | None:
    try:
        return read(game.replay(), Entry(line)).move
    except InputError:
        return None
