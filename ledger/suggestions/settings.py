"""A game's options as labelled controls. Its `start.toml` picks and names them."""

import tomllib
from functools import cache
from typing import Any, get_args

from ledger import games
from ledger.engine.options import LABELS, options_of
from ledger.games.common.settings import typed_value
from ledger.text import titled
from schemas.forms import Action, Field, Form, Option
from schemas.page import Setting
from schemas.rules import Rules


@cache
def declared(name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(games.bundled(name, "start.toml"))
    except FileNotFoundError:
        return {}


def settings(name: str, rules: Rules) -> list[Setting]:
    """With the values that those rules have."""
    listed = declared(name).get("settings") or [
        _by_its_type(rules, key) for key in options_of(rules)
    ]
    values = options_of(rules) | {key: getattr(rules, key) for key in LABELS}
    found = []
    for one in listed:
        key = one["key"]
        value = (
            ""
            if one.get("is_required") or key not in values
            else typed_value(key, values[key], rules)
        )
        found.append(
            Setting(**{"entry": None if "choices" in one else "amount", "value": value} | one)
        )
    return found


def _by_its_type(rules: Rules, key: str) -> dict[str, Any]:
    kind = type(rules.options).model_fields[key.replace("-", "_")].annotation
    words = (
        ("no", "yes") if kind is bool else [one for one in get_args(kind) if isinstance(one, str)]
    )
    choices = {"choices": {one: titled(one) for one in words}} if words else {}
    return {
        "key": key,
        "label": titled(key),
        "is_rare": True,
        "at_the_start_only": key == "cash",
    } | choices


def house_rules(name: str, rules: Rules) -> Action:
    changeable = (one for one in settings(name, rules) if not one.at_the_start_only)
    return Action(label="House rules", menu=list(map(_change, changeable)), is_bankers=True)


def _change(setting: Setting) -> Action:
    choices = [Option(label=label, words=value) for value, label in setting.choices.items()]
    field = Field(label="From here on", options=choices, entry=setting.entry, is_required=True)
    now = setting.choices.get(setting.value) or setting.value or "not set"
    form = Form(
        title=setting.label,
        note=f"Now: {now}",
        line=f"option {setting.key} =",
        button="Change it",
        fields=[field],
    )
    return Action(label=setting.label, form=form)
