"""What every model shares."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field

from schemas import limits

Amount = Annotated[int, Field(ge=0, le=limits.AMOUNT)]
Signed = Annotated[int, Field(ge=-limits.AMOUNT, le=limits.AMOUNT)]
Positive = Annotated[int, Field(ge=1, le=limits.AMOUNT)]

# UTC text such as 2026-03-06T19:42:10Z: it sorts in time order and is stored the same everywhere.
Time = str

# `p1.2` is the second player of event 1, and `p17` whoever event 17 added.
MemberId = str


class Frozen(BaseModel):
    # A command uses few of the models, so each builds its validator on first use.
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", defer_build=True)

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self
