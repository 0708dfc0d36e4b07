"""Documents and failures as HTTP responses."""

from pydantic import BaseModel
from starlette.responses import Response

from ledger.errors import ForbiddenError, HonorError, InputError, UnknownGameError, candidates_of
from ledger.text import printable_lines
from schemas import limits
from schemas.documents import Failure

SAFETY_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        b"img-src 'self' data:; manifest-src 'self'; "
        b"base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-store"),
]
_STATUSES = ((UnknownGameError, 404), (ForbiddenError, 403), (InputError, 422))


def document(model: BaseModel, status: int = 200) -> Response:
    return Response(model.model_dump_json(), status, media_type="application/json")


def failure(status: int, message: str, candidates: tuple[str, ...] = ()) -> Response:
    return document(Failure(error=printable_lines(message), candidates=candidates), status)


def head_too_large() -> Response:
    return failure(
        431,
        f"A request's URL and headers may have {limits.HEAD_BYTES // 1024} KiB at most, and so "
        "may a chunk's extensions or the trailers. Send less.",
    )


def failure_of(error: HonorError) -> Response:
    """What is not the request's fault is the ledger's: full, locked, damaged or replaced."""
    return failure(
        next((code for kind, code in _STATUSES if isinstance(error, kind)), 503),
        str(error),
        candidates_of(error),
    )
