"""Bargain Hunter. Numbers in brackets are the rulebook's rules."""

from ledger.engine.checks import Checks as Checks
from ledger.engine.faults import Fault as Fault
from ledger.engine.figures import CASH_FIGURE, Figure
from ledger.engine.game import Game
from ledger.engine.game import Regular as Regular
from ledger.engine.turn_rules import checks_turns as checks_turns
from ledger.engine.turn_rules import unchecked_turns
from ledger.errors import InputError as InputError
from ledger.games.bargain_hunter import bills, cards, credit, loans, shopping, spins
from ledger.games.bargain_hunter.board import movement, prices
from ledger.games.bargain_hunter.board.layer import BoardTable
from ledger.games.bargain_hunter.board.prompts import prompts as prompts
from ledger.games.bargain_hunter.checks import HunterChecks
from ledger.games.bargain_hunter.layout import Layout as Layout
from ledger.games.bargain_hunter.table import (
    DEBT,
    OWED,
    HunterTable,
    HunterTrait,
)
from ledger.games.bargain_hunter.table import DENIED as DENIED
from ledger.games.bargain_hunter.table import HunterDraft as HunterDraft
from ledger.games.bargain_hunter.views import HunterViews
from ledger.games.common.payments import collect_verb, pay_verb
from ledger.games.common.verbs import common_verbs
from ledger.language.names import check_distinct as check_distinct
from ledger.language.verbs import Timing
from ledger.language.verbs import Trait as Trait
from ledger.language.verbs import Verb as Verb
from ledger.members import BANK as BANK
from ledger.members import Member as Member
from schemas.documents import Column as Column
from schemas.documents import Picture as Picture
from schemas.documents import Sheet as Sheet
from schemas.games.bargain_hunter import Drew, HunterRules, Moved, TopCard
from schemas.games.bargain_hunter import HunterStanding as HunterStanding

RULES_MODEL = HunterRules


def build(rules: HunterRules) -> Game[HunterTable]:
    figures = (CASH_FIGURE, Figure(DEBT, sign=-1), Figure(OWED, sign=-1, deferred=True))
    checks = HunterChecks()
    return Game(
        rules=rules,
        table_type=BoardTable if rules.options.track == "board" else HunterTable,
        verbs=(
            spins.SPIN_VERB,
            *shopping.VERBS,
            *bills.VERBS,
            *credit.VERBS,
            *loans.VERBS,
            *cards.VERBS,
            *spins.VERBS,
            *movement.VERBS,
            prices.VERB,
            pay_verb(HunterTrait.BARRED_BY_A_BILL, timing=Timing.OWN_TURN),
            collect_verb(timing=Timing.OWN_TURN),
            *common_verbs(figures, checks),
        ),
        checks=checks,
        views=HunterViews(),
        figures=figures,
        effects={
            Moved: movement.apply_moved,
            TopCard: prices.apply_top_card,
            Drew: prices.apply_drew,
        },
        unchecked=_unchecked,
        regular_moves=credit.regular_moves,
    )


def _unchecked(track: str) -> list[str]:
    board = [] if track == "board" else ["positions, and what each space demands"]
    return [*unchecked_turns(track, "once-a-turn limits", "cards in hand"), *board]
