"""A bank for any game, whose only rule is to pay no more than one has."""

from ledger.engine.checks import Checks
from ledger.engine.figures import CASH_FIGURE
from ledger.engine.game import Game, Regular
from ledger.engine.turn_rules import unchecked_turns
from ledger.errors import InputError
from ledger.games.common.payments import collect_verb, pay_verb
from ledger.games.common.verbs import common_verbs
from ledger.games.open import bank, trades, words
from ledger.games.open.table import OpenTable
from ledger.games.open.views import OpenViews
from schemas.games.open import OpenRules

RULES_MODEL = OpenRules


class OpenChecks(Checks[OpenTable]):
    def check_rules(self, rules: OpenRules) -> None:
        if rules.options.track == "board":
            raise InputError("track=board needs a board, and this game has none. Use track=turns.")


def build(rules: OpenRules) -> Game[OpenTable]:
    checks = OpenChecks()
    return Game(
        rules=rules,
        table_type=OpenTable,
        verbs=(
            *trades.VERBS,
            *bank.VERBS,
            pay_verb(
                words.PAY,
            ),
            collect_verb(
                words.COLLECT,
            ),
            *common_verbs([CASH_FIGURE], checks),
        ),
        checks=checks,
        views=OpenViews(),
        unchecked=lambda track: [*unchecked_turns(track), "the game's own rules"],
        regular_moves=lambda *_: [Regular("payday", 5, "A payday may be missing")],
    )
