"""The routes, gathered, and how each failure is answered."""

from importlib.metadata import version
from importlib.resources import files
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from cli.web import api, links, screens, season, stream
from cli.web.auth import Auth
from cli.web.context import Context
from cli.web.responses import failure, failure_of
from ledger.errors import HonorError

_MEDIA_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
    "png": "image/png",
    "webmanifest": "application/manifest+json",
}


def create_app(context: Context) -> Auth:
    # The usual /docs page loads its script from the internet.
    app = FastAPI(title="Honorbook", version=version("honorbook"), docs_url=None, redoc_url=None)
    app.state.context = context
    routers = (screens.router, season.router, api.router, stream.router, links.router)
    for router in (*routers, api.last_router):
        app.include_router(router)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    _add_page(app)
    _add_failures(app)
    _complete_the_description(app)
    return Auth(app, context)


def _add_page(app: FastAPI) -> None:
    sources = files("cli.web").joinpath("static").iterdir()
    contents = {source.name: source.read_bytes() for source in sources}
    # All at once, or each module would wait for the one that imports it.
    modules = (name for name in contents if name.endswith(".js") and name != "types.js")
    preloads = "\n".join(f'<link rel="modulepreload" href="/static/{name}">' for name in modules)
    contents["index.html"] = contents["index.html"].replace(b"<!-- modules -->", preloads.encode())

    @app.get("/", include_in_schema=False)
    @app.get("/static/{name}", include_in_schema=False)
    async def page(name: str = "index.html") -> Response:
        if name not in contents:
            raise HTTPException(404)
        return Response(contents[name], media_type=_MEDIA_TYPES[name.rpartition(".")[2]])


def _add_failures(app: FastAPI) -> None:
    @app.exception_handler(HonorError)
    async def declined(request: Request, error: HonorError) -> Response:
        return failure_of(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))[:80]
        return failure(
            422, f"The request cannot be read at {place}: {first['msg']}. See /openapi.json."
        )

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        # FastAPI answers 400 to a body that is no UTF-8, or is nested too deeply.
        status = 422 if error.status_code == 400 else error.status_code
        return failure(
            status, f"{error.detail}. See /openapi.json for the routes and their bodies."
        )


def _complete_the_description(app: FastAPI) -> None:
    """The routes do not know of the token, which `Auth` checks, nor of each game's own fields."""
    describe = app.openapi

    def described() -> dict[str, Any]:
        schema = describe()
        schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        for model in schema["components"]["schemas"].values():
            if model.get("title") in ("Standing", "Standings"):
                model["additionalProperties"] = True
        return schema | {"security": [{"token": []}]}

    app.openapi = described  # type: ignore[method-assign]
