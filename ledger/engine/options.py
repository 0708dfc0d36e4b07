"""A game's options, as they stand and as they are changed."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import ValidationError

from ledger.errors import InputError
from ledger.text import printable
from schemas.moves import OptionValue
from schemas.rules import Rules

R = TypeVar("R", bound=Rules)

# Set like options, but kept at the top of the rules.
LABELS = ("title", "currency")
# The value that takes away a limit, such as a goal.
UNSET = "none"


def options_of(rules: Rules) -> dict[str, OptionValue]:
    """Those that are set."""
    return rules.options.model_dump(exclude_none=True)


def option_names(rules: Rules) -> tuple[str, ...]:
    return (*rules.options.model_dump(), *LABELS)


def can_be_unset(rules: Rules, key: str) -> bool:
    field = type(rules.options).model_fields.get(key.replace("-", "_"))
    return field is not None and field.default is None


def with_options(rules: R, changes: Mapping[str, OptionValue]) -> R:
    labels = {key: value for key, value in changes.items() if key in LABELS}
    others = {
        key: None if value == UNSET and can_be_unset(rules, key) else value
        for key, value in changes.items()
        if key not in LABELS
    }
    try:
        options = rules.options.model_validate(options_of(rules) | others)
        if labels:
            return rules.model_validate(dict(rules) | labels | {"options": options})
    except ValidationError as error:
        detail = error.errors()[0]
        raise InputError(
            f"The option {detail['loc'][0]} cannot be {printable(str(detail['input']))[:70]}: "
            f"it {detail['msg'].partition(' ')[2]}."
        ) from None
    return rules.model_copy(update={"options": options})
