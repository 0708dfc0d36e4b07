"""Home Improvement. Its rulebook has headings and no numbers, so findings cite the headings."""

from ledger.engine.checks import Checks as Checks
from ledger.engine.figures import CASH_FIGURE
from ledger.engine.figures import Figure as Figure
from ledger.engine.game import Game
from ledger.engine.game import Regular as Regular
from ledger.engine.table import Table as Table
from ledger.engine.turn_rules import unchecked_turns
from ledger.errors import InputError as InputError
from ledger.games.common.payments import collect_verb, pay_verb
from ledger.games.common.points import point_verbs
from ledger.games.common.verbs import common_verbs, lose_turn_verb
from ledger.games.home_improvement import cards, jobs, squares, stores, supplies, variations
from ledger.games.home_improvement.checks import HomeChecks
from ledger.games.home_improvement.table import EQUITY, HomeTable
from ledger.games.home_improvement.table import HomeDraft as HomeDraft
from ledger.games.home_improvement.views import HomeViews
from ledger.language.names import check_distinct as check_distinct
from ledger.language.verbs import Timing
from ledger.language.verbs import Trait as Trait
from ledger.language.verbs import Verb as Verb
from ledger.members import Member as Member
from schemas.base import MemberId as MemberId
from schemas.base import Time as Time
from schemas.documents import Column as Column
from schemas.documents import Sheet as Sheet
from schemas.games.home_improvement import Erased, HomeRules, SentToWork, Supplied
from schemas.games.home_improvement import HomeStanding as HomeStanding
from schemas.moves import Seats as Seats

RULES_MODEL = HomeRules


def build(rules: HomeRules) -> Game[HomeTable]:
    figures, checks = (CASH_FIGURE, EQUITY), HomeChecks()
    return Game(
        rules=rules,
        table_type=HomeTable,
        verbs=(
            squares.ROLL_VERB,
            *stores.VERBS,
            *squares.VERBS,
            *jobs.VERBS,
            *supplies.VERBS,
            *point_verbs(EQUITY, "ann {} 500 equity", cards.RULE),
            *cards.VERBS,
            lose_turn_verb(Timing.ANY_TURN, cards.RULE),
            *variations.VERBS,
            pay_verb(),
            collect_verb(),
            *common_verbs(figures, checks),
        ),
        checks=checks,
        views=HomeViews(),
        figures=figures,
        effects={
            Supplied: supplies.apply_supplied,
            Erased: supplies.apply_erased,
            SentToWork: squares.apply_work,
        },
        largest_team=3,
        unchecked=_unchecked,
        regular_moves=squares.regular_moves,
    )


def _unchecked(track: str) -> list[str]:
    turns = unchecked_turns(track, "turns at Work", "once-a-turn limits", "cards in hand")
    return [*turns, "positions", "what the cards say"]
