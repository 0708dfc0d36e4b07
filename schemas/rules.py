"""What every rule file holds."""

from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field

from schemas import limits
from schemas.base import Amount, Frozen

Label = Annotated[str, Field(min_length=1, max_length=limits.NAME_LENGTH)]


def _ascending(span: tuple[int, int]) -> tuple[int, int]:
    if span[0] > span[1]:
        raise ValueError("the lowest number should come first")
    return span


Span = Annotated[tuple[Amount, Amount], AfterValidator(_ascending)]


Seats = Annotated[int, Field(ge=1, le=limits.PLAYERS)]


class Section(Frozen):
    """A table of a rule file, whose keys are written with hyphens."""

    model_config = ConfigDict(
        alias_generator=lambda name: name.replace("_", "-"), serialize_by_alias=True
    )


class Options(Section):
    """The house rules that `option KEY=VALUE` can change."""

    cash: Amount
    track: Literal["money", "turns", "board"]


class Rules(Section):
    format: Literal[1]
    rules: str
    title: Label
    currency: Annotated[str, Field(max_length=12)]
    players: Annotated[tuple[Seats, Seats], AfterValidator(_ascending)]
    options: Options
