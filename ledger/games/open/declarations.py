"""The accounts, units, items and moves that a rule file declares, held against each other."""

from ledger.errors import InputError
from ledger.language.arguments import PARTIES, RESERVED_NAMES
from ledger.language.english import DETERMINERS
from ledger.language.names import check_distinct, names_of
from ledger.language.verbs import Vocabulary
from ledger.text import fold, listed, quoted, singular
from schemas.games.open import FixedRule, OpenRules

# Each has a meaning where a unit could stand, or is the name of an account or a column.
_NO_UNITS = frozenset(
    """cash money net score rank lent borrowed adjustments bank each x
    to from for with paid got anyway adjust""".split()  # noqa: SIM905
)


def taken_names(rules: OpenRules) -> dict[str, str]:
    units = dict.fromkeys(map(fold, rules.starting_units), "a unit")
    return units | dict.fromkeys(map(fold, rules.accounts), "an account")


def check_names(rules: OpenRules, built_in: Vocabulary) -> None:
    units = list(rules.starting_units)
    check_distinct(map(singular, units), "units")
    for unit in units:
        if fold(unit) in _NO_UNITS or fold(singular(unit)) == fold(singular(rules.currency)):
            raise InputError(f"units: {quoted(unit)} has a meaning already. Use another name.")
    check_distinct([*units, *rules.items], "items")
    check_distinct([*units, *rules.accounts], "accounts")
    for account in rules.accounts:
        if fold(account) in RESERVED_NAMES or built_in.has(account):
            raise InputError(
                f"accounts: {quoted(account)} has a meaning already. Use another name."
            )
    check_distinct(rules.moves, "moves")
    said = (dict.fromkeys(map(fold, (name, *rule.words))) for name, rule in rules.moves.items())
    check_distinct((words for one in said for words in one), "The moves' names and words")
    for name, rule in rules.moves.items():
        _check_move(rules, built_in, name, rule)


def _check_move(rules: OpenRules, built_in: Vocabulary, name: str, rule: FixedRule) -> None:
    if verb := built_in.names.get(name):
        raise InputError(f"moves.{name}: clashes with the verb {verb}. Give the move another name.")
    for words in rule.words:
        if verb := built_in.names.get(words):
            raise InputError(f"moves.{name}.words: {quoted(words)} clashes with the verb {verb}.")
    if fold(name) in (*RESERVED_NAMES, *DETERMINERS):
        raise InputError(f"moves.{name}: has a meaning already. Give the move another name.")
    party = rule.party
    if party and not (PARTIES.get(party) or names_of(rules.accounts).get(party)):
        choices = listed([*rules.accounts, "bank", "each"], "or")
        raise InputError(
            f"moves.{name}.{'to' if rule.to else 'from'}: there is no account {quoted(party)}. "
            f"Name {choices}, or declare it at the top of the file: accounts = [{quoted(party)}]"
        )
