"""A game's options, as they stand and as they are changed."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import ValidationError

from ledger.errors import InputError
from schemas.moves import OptionValue
from schemas.rules import Rules

R = TypeVar("R", bound=Rules)


def options_of(rules: Rules) -> dict[str, OptionValue]:
    return rules.options.model_dump()


def with_options(rules: R, changes: Mapping[str, OptionValue]) -> R:
    try:
        options = rules.options.model_validate(options_of(rules) | dict(changes))
    except ValidationError as error:
        detail = error.errors()[0]
        raise InputError(
            f"The option {detail['loc'][0]} cannot be {detail['input']}: "
            f"it{detail['msg'].removeprefix('Input')}."
        ) from None
    return rules.model_copy(update={"options": options})
