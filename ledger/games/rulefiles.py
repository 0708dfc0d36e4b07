"""Rule files: TOML that builds on a built-in rule set. Nothing in one is ever run."""

import json
import re
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from ledger import games
from ledger.errors import InputError
from ledger.files import decode_text, read_file
from ledger.language.names import names_of
from ledger.text import listed, printable, quoted, refuse_control
from schemas import limits
from schemas.rules import Rules

FORMAT = 1

# tomllib needs memory by the square of a dotted key's length.
_MOST_DOTS = 32
_MOST_DEPTH = 8
_MOST_REPORTED = 10

Tree = dict[str, Any]


def load(source: str, folder: Path | None = None) -> Rules:
    """`source` is a built-in name, or a file's path, which may be relative to `folder`."""
    if not is_file_name(source, folder):
        return built_in(source)
    path = folder / source if folder else Path(source)
    text = _read(path)
    try:
        tree = read_toml(text)
        if not isinstance(tree.get("rules"), str):
            raise InputError(
                f'rules: should name the rule set that the file builds on, as in rules = "'
                f'{games.NAMES[0]}".'
            )
        return changed(built_in(tree["rules"]), tree)
    except InputError as error:
        raise InputError(f"The rule file {path} has a mistake.\n{error}") from None


def text_of(source: str) -> str:
    if is_file_name(source):
        return _read(Path(source))
    return games.bundled(built_in(source).rules, "rules.toml")


def _read(path: Path) -> str:
    return decode_text(read_file(path, limits.RULE_FILE_BYTES, "rule file"), str(path))[0]


def is_file_name(source: str, folder: Path | None = None) -> bool:
    if built_in_named(source):
        return False
    try:
        return bool(re.search(r"[./\\]", source)) or ((folder or Path()) / source).is_file()
    except (OSError, ValueError):
        return False


def built_in_named(text: str) -> str | None:
    """Also as a box has it: `Bargain Quest (solo)`."""
    return names_of(games.NAMES).get(re.sub(r"(?i)\W+solo( mode)?\W*$", "", text))


def built_in(name: str) -> Rules:
    name = built_in_named(name) or names_of(games.NAMES).resolve(name, "rule set")
    return validate(name, tomllib.loads(games.bundled(name, "rules.toml")))


def changed(base: Rules, tree: Tree) -> Rules:
    """Tables merge key by key. Any other value, a list included, replaces the old one."""
    version = tree.get("format", FORMAT)
    if isinstance(version, int) and version > FORMAT:
        raise InputError(f"format: {version} is too new for this release. Install a newer one.")
    return validate(base.rules, _merge(as_tree(base), tree) | {"rules": base.rules})


def as_tree(rules: Rules) -> Tree:
    return rules.model_dump(mode="json", exclude_none=True)


def read_toml(text: str) -> Tree:
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise InputError(f"Line {number} has over {_MOST_DOTS} dots. Split it or shorten it.")
    try:
        tree = tomllib.loads(text)
    except RecursionError:
        raise InputError("It is nested too deeply. Start again from: honor rules") from None
    except ValueError as error:
        raise InputError(
            f"It is not valid TOML: {printable(str(error))[:200]}. Lines look like: key = 100, "
            'or key = "text".'
        ) from None
    _check_plain(tree, ())
    return tree


def validate(name: str, tree: Tree) -> Rules:
    model = games.rules_model(name)
    try:
        return model.model_validate_json(json.dumps(tree))
    except ValidationError as error:
        details = error.errors(include_url=False)[:_MOST_REPORTED]
        raise InputError("\n".join(_mistake(model, detail) for detail in details)) from None


def differences(rules: Rules) -> Iterator[str]:
    """TOML lines that turn the built-in rule set into this one, its options aside."""
    own, base = as_tree(rules), as_tree(built_in(rules.rules))
    del own["options"]
    return _differences(own, base, ())


def _differences(own: Tree, base: Tree, path: tuple[str, ...]) -> Iterator[str]:
    for key, value in own.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            yield from _differences(value, base[key], (*path, key))
        elif value != base.get(key):
            yield f"{'.'.join(map(_toml_key, (*path, key)))} = {_toml(value)}"


def _toml_key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _toml(key)


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_toml_key(k)} = {_toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def _merge(base: Tree, tree: Tree) -> Tree:
    return base | {
        key: _merge(base[key], value)
        if isinstance(value, dict) and isinstance(base.get(key), dict)
        else value
        for key, value in tree.items()
    }


def _check_plain(value: Any, path: tuple[str | int, ...]) -> None:
    if len(path) > _MOST_DEPTH:
        raise InputError(f"{_key(path)}: is nested too deeply. Start again from: honor rules")
    if isinstance(value, dict):
        for key, inner in value.items():
            refuse_control(key, f"The key {_key((*path, key))}")
            _check_plain(inner, (*path, key))
    elif isinstance(value, list):
        for place, inner in enumerate(value):
            _check_plain(inner, (*path, place))
    elif isinstance(value, str):
        refuse_control(value, _key(path))
    elif not isinstance(value, int) or abs(value) > limits.AMOUNT:
        raise InputError(
            f"{_key(path)}: should be text in quotes, or a whole number up to {limits.AMOUNT:,}."
        )


def _key(path: Sequence[str | int]) -> str:
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part[:70]}" for part in path)
    return printable("".join(parts).removeprefix("."))


def _mistake(model: type[Rules], detail: ErrorDetails) -> str:
    path = detail["loc"]
    if detail["type"] == "extra_forbidden":
        known = _keys_at(model, path[:-1])
        return f"{_key(path)}: is not a known key. The keys there are {listed(known)}."
    if detail["type"] == "missing":
        return f"{_key(path)}: is missing. Add it."
    problem = detail["msg"].removeprefix("Value error, ").removeprefix("Input ")
    problem = problem.replace("a valid integer", "a whole number").replace("an object", "a table")
    problem = problem.replace("a valid string", "text in quotes").replace("valid array", "list")
    value = detail["input"]
    found = f", not {quoted(str(value))}" if isinstance(value, str | int) else ""
    return f"{_key(path)}: {problem}{found}." if path else f"{problem}."


def _keys_at(model: type[Rules], path: Sequence[str | int]) -> list[str]:
    schema = model.model_json_schema()

    def resolved(node: Tree) -> Tree:
        node = node.get("anyOf", [node])[0]
        found: Tree = schema["$defs"][node["$ref"].split("/")[-1]] if "$ref" in node else node
        return found

    node = schema
    for part in path:
        inner = node.get("properties", {}).get(part)
        node = resolved(inner or node.get("items") or node.get("additionalProperties") or {})
    return list(node.get("properties", ()))
