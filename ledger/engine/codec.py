"""Events to and from their stored text."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from ledger.errors import DamagedLogError, HonorError, LedgerError
from ledger.store.chain import Row, link
from ledger.text import quoted
from schemas.events import FORMAT, Effect, Event, FirstEvent
from schemas.moves import Move

E = TypeVar("E", bound=Event)


class Codec:
    """The envelope, narrowed to one game's moves and effects."""

    def __init__(self, moves: Sequence[type[Move]], effects: Sequence[type[Effect]]) -> None:
        effect: Any = _union(effects, "kind") if effects else None
        self.model: type[Event] = create_model(
            "GameEvent",
            __base__=Event,
            move=(_union(moves, "verb"), ...),
            effects=(tuple[effect, ...] if effects else tuple[()], ()),
        )

    def decode(self, row: Row, game: str) -> Event:
        return next(self.decode_all([row], game))

    def decode_all(self, rows: Iterable[Row], game: str) -> Iterator[Event]:
        return _decode(self.model, rows, game)


# Building one takes longer than folding a whole game.
codec_for = cache(Codec)


def decode_first(row: Row, game: str) -> FirstEvent:
    return next(_decode(FirstEvent, [row], game))


def encode(event: Event, previous_hash: str) -> Row:
    body = event.__pydantic_serializer__.to_json(event, exclude_none=True)
    is_correction = event.correction is not None
    return Row(event.number, is_correction, event.key, link(previous_hash, body), body)


class _Envelope(BaseModel):
    """What every format of event has, and the columns repeat."""

    model_config = ConfigDict(strict=True, defer_build=True)

    game: str
    number: int
    key: str | None = None
    correction: dict[str, Any] | None = None


def _envelope(number: int, body: bytes) -> _Envelope:
    try:
        return _Envelope.model_validate_json(body)
    except ValidationError:
        raise DamagedLogError(number, f"event {number} is not a well-formed event") from None


def row_of(number: int, hash_: str, body: bytes) -> tuple[Row, str]:
    """A stored text's row, and its game."""
    envelope = _envelope(number, body)
    return Row(number, envelope.correction is not None, envelope.key, hash_, body), envelope.game


def corrected_by(row: Row, game: str) -> int | None:
    """The event that a correction names. It reads only the envelope, and checks that."""
    envelope = _envelope(row.number, row.body)
    _check_filed(envelope, row, game)
    target = (envelope.correction or {}).get("target")
    return target if isinstance(target, int) else None


def too_new(number: int, what: str) -> LedgerError:
    return LedgerError(
        f"Event {number} holds {what}, which this release of Honorbook does not know. "
        "Install a newer release to read this game."
    )


def _union(models: Sequence[type[Any]], tag: str) -> Any:
    union = reduce(or_, models)
    return Annotated[union, Field(discriminator=tag)] if len(models) > 1 else union


def _decode(model: type[E], rows: Iterable[Row], game: str) -> Iterator[E]:
    model.model_rebuild()
    # The validator itself: the model's method around it costs a tenth of a replay.
    validate = model.__pydantic_validator__.validate_json
    for row in rows:
        try:
            event = validate(row.body)
        except ValidationError as error:
            raise _explain(row, error) from None
        _check_filed(event, row, game)
        yield event


def _check_filed(event: Event | _Envelope, row: Row, game: str) -> None:
    # The columns are outside the chain, so they are held to the body, which is inside it.
    if (
        event.number != row.number
        or event.game != game
        or event.key != row.key
        or (event.correction is not None) != row.is_correction
    ):
        raise DamagedLogError(row.number, f"event {row.number} is filed in the wrong place")


def _explain(row: Row, error: ValidationError) -> HonorError:
    for detail in error.errors(include_url=False):
        if detail["loc"] == ("format",) and isinstance(detail["input"], int):
            return too_new(row.number, f"format {detail['input']} (the newest known is {FORMAT})")
    for detail in error.errors(include_url=False):
        if detail["type"] == "union_tag_invalid":
            return too_new(row.number, quoted(detail["ctx"]["tag"]))
        if detail["type"] == "extra_forbidden":
            return too_new(row.number, f"the field {quoted(str(detail['loc'][-1]))}")
        if detail["loc"] == ("effects",) and detail["type"] == "too_long":
            return too_new(row.number, f"the effect {quoted(json.dumps(detail['input'][0]))}")
    return DamagedLogError(row.number, f"event {row.number} is not a well-formed event")
