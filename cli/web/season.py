"""The page's routes for the whole ledger: the season, its labels, and files brought in."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from cli.web.context import Who
from cli.web.screens import sent
from ledger.service import importing, labels
from ledger.service.screens import season
from ledger.service.screens.upload import upload
from schemas.web import Body

router = APIRouter(prefix="/api/page", include_in_schema=False)


class Label(Body):
    change: Literal["rename", "hide", "unhide", "merge", "unmerge"]
    name: str
    to: str = ""


class ImportFlags(BaseModel):
    """As `honor import` has them."""

    file: str
    dry_run: bool = True
    anyway: bool = False
    name: str | None = None
    rules: str | None = None
    sheet: str | None = None
    dates: Literal["dmy", "mdy"] | None = None
    rows: Literal["rounds", "totals"] | None = None
    players: list[str] = []
    skip: list[str] = []
    option: list[str] = []


@router.get("/season")
async def season_screen(
    who: Who, title: str = "", pages: Annotated[int, Query(ge=1, le=1_000)] = 1
) -> Response:
    who.check_is_banker()
    return sent(await who.writer.aside(lambda file: season.season(file, title or None, pages)))


@router.get("/person")
async def person(who: Who, name: str, title: str = "") -> Response:
    who.check_is_banker()
    return sent(await who.writer.aside(lambda file: season.person(file, name, title or None)))


@router.post("/labels")
async def label(who: Who, body: Label) -> Response:
    who.check_is_banker()
    change = {
        "rename": lambda file: labels.rename(file, body.name, body.to),
        "hide": lambda file: labels.set_hidden(file, body.name, True),
        "unhide": lambda file: labels.set_hidden(file, body.name, False),
        "merge": lambda file: labels.merge(file, body.name, body.to),
        "unmerge": lambda file: labels.unmerge(file, body.name),
    }[body.change]
    done = await who.writer.beside(change)
    await who.writer.do(who.writer.note_names)
    return sent(done)


@router.post("/import")
async def import_file(
    who: Who, request: Request, flags: Annotated[ImportFlags, Query()]
) -> Response:
    """The body is the file."""
    who.check_is_banker()
    given = flags.model_dump(exclude={"file", "option"})
    wanted = importing.Request(
        await request.body(), flags.file, options=flags.option, is_upload=True, **given
    )
    run = who.writer.aside if flags.dry_run else who.writer.beside
    return sent(await run(lambda file: upload(file, wanted)))
