"""Documents and failures as HTTP responses."""

from pydantic import BaseModel
from starlette.responses import Response

from ledger.errors import ForbiddenError, HonorError, InputError, UnknownGameError
from ledger.text import printable_lines
from schemas.documents import Failure

_STATUSES = ((UnknownGameError, 404), (ForbiddenError, 403), (InputError, 422))


def document(model: BaseModel, status: int = 200) -> Response:
    return Response(model.model_dump_json(), status, media_type="application/json")


def failure(status: int, message: str) -> Response:
    return document(Failure(error=printable_lines(message)), status)


def failure_of(error: HonorError) -> Response:
    """What is not the request's fault is the ledger's: full, locked or damaged."""
    return failure(
        next((code for kind, code in _STATUSES if isinstance(error, kind)), 503), str(error)
    )
