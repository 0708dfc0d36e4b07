"""Home Improvement. Its rulebook has headings and no numbers, so findings cite the headings."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ledger.engine.game import CASH_FIGURE, Game, Regular
from ledger.engine.table import Table
from ledger.errors import InputError
from ledger.games.common.points import point_verbs
from ledger.games.common.verbs import common_verbs, lose_turn_verb
from ledger.games.home_improvement import cards, jobs, sheets, squares, stores, supplies, variations
from ledger.games.home_improvement.table import EQUITY, HomeDraft, HomeTable
from ledger.language.names import check_distinct
from ledger.language.verbs import Timing, Verb
from ledger.members import Member
from schemas.base import MemberId, Time
from schemas.documents import Column, Sheet
from schemas.games.home_improvement import Erased, HomeRules, HomeStanding, SentToWork, Supplied
from schemas.moves import Seats

_FIGURES = (CASH_FIGURE, EQUITY)


class HomeImprovement(Game[HomeTable]):
    name = "home-improvement"
    rules_model = HomeRules
    table_type = HomeTable
    standing_model = HomeStanding

    verbs = (
        squares.ROLL_VERB,
        *stores.VERBS,
        *squares.VERBS,
        *jobs.VERBS,
        *supplies.VERBS,
        *point_verbs(EQUITY, "ann {} 500 equity", cards.RULE),
        *cards.VERBS,
        lose_turn_verb(Timing.ANY_TURN, cards.RULE),
        *variations.VERBS,
        *common_verbs(_FIGURES),
    )
    effects = {  # noqa: RUF012
        Supplied: supplies.apply_supplied,
        Erased: supplies.apply_erased,
        SentToWork: squares.apply_work,
    }
    figures = _FIGURES
    columns = (
        Column(name="equity", kind="money"),
        Column(name="jobs_done", kind="number"),
        Column(name="at_work"),
        Column(name="team"),
    )
    citations = {"game-over": "Winning the Game", "out-of-turn": "Movement"}  # noqa: RUF012
    largest_team = variations.LARGEST_TEAM

    def check_rules(self, rules: HomeRules) -> None:
        check_distinct(rules.jobs, "jobs")
        check_distinct(rules.stores, "stores")
        if rules.options.track == "board":
            raise InputError(
                "track=board cannot be used: this game's board is not known. Use track=turns."
            )

    def read_teams(
        self, table: Table[Any], teams: Mapping[str, Sequence[str]]
    ) -> dict[MemberId, str]:
        return variations.read_teams(table, teams)

    def check_start(self, draft: HomeDraft) -> None:
        variations.check_spacing(draft, draft.table.seats)
        if draft.table.rules.options.minutes and draft.table.seconds_left(draft.at) is None:
            message = "minutes counts only with win=most-jobs or win=most-equity."
            draft.doubt("clock-unused", "Variations", message)

    def before(self, draft: HomeDraft, verb: Verb) -> None:
        squares.check_free_to_act(draft, verb)

    def after(self, draft: HomeDraft) -> None:
        if isinstance(draft.move, Seats):
            variations.check_spacing(draft, list(map(draft.table.member, draft.move.order)))

    def regular_moves(self, table: HomeTable, player: Member, gain: int) -> Iterable[Regular]:
        return squares.regular_moves(table, gain)

    def unchecked(self, track: str) -> list[str]:
        turns = ["turns at Work", "once-a-turn limits", "cards in hand"] * (track == "money")
        return [*super().unchecked(track), *turns, "positions", "what the cards say"]

    def next_step(self, table: HomeTable, now: Time) -> str | None:
        return variations.time_left(table, now)

    def standing(self, table: HomeTable, player: Member) -> dict[str, Any]:
        home = table.home(player.id)
        return {
            "equity": EQUITY.of(table, player),
            "jobs_done": home.done,
            "jobs": tuple(job.name for job in home.jobs),
            "at_work": player.id in table.work,
            "team": player.team,
        }

    def sheets(self, table: HomeTable) -> list[Sheet]:
        return [sheets.equity_sheet(table), sheets.job_sheet(table), sheets.shopping_sheet(table)]

    def data_sheet(self, table: HomeTable) -> Sheet:
        return sheets.equity_sheet(table)


GAME = HomeImprovement()
