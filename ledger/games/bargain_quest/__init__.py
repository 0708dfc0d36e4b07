"""Bargain Quest, solo mode. Findings cite the rulebook's headings."""

from typing import Any

from ledger.engine.game import CASH_FIGURE, Game
from ledger.games.bargain_quest import adventure, heroes, sheets, shopping, steps, upkeep
from ledger.games.bargain_quest.table import STARS, QuestTable
from ledger.games.common.points import point_verbs
from ledger.games.common.verbs import common_verbs
from ledger.language.verbs import Verb
from ledger.members import Member
from schemas.base import Time
from schemas.documents import Column, Sheet
from schemas.games.bargain_quest import (
    AdventureEnded,
    QuestRules,
    QuestStanding,
    QuestStandings,
    Taken,
)

_FIGURES = (CASH_FIGURE, STARS)
_CARD_EFFECTS = ("gain", "lose", "wound", "collect", "pay", "dismiss")


class BargainQuest(Game[QuestTable]):
    name = "bargain-quest"
    rules_model = QuestRules
    table_type = QuestTable
    standing_model = QuestStanding
    standings_model = QuestStandings

    verbs = (
        heroes.HERO_VERB,
        *shopping.VERBS,
        *adventure.VERBS,
        *heroes.VERBS,
        *upkeep.VERBS,
        *point_verbs(STARS, "{} 2 stars", "Throughout the Game"),
        adventure.WOUND_VERB,
        *common_verbs(_FIGURES),
    )
    effects = {Taken: shopping.apply_taken, AdventureEnded: adventure.apply_adventure}  # noqa: RUF012
    figures = _FIGURES
    columns = tuple(Column(name=name, kind="number") for name in ("stars", "shop_wounds", "rating"))
    citations = {"game-over": "Victory and Final Score"}  # noqa: RUF012

    def allows_after_the_end(self, table: QuestTable, verb: Verb) -> bool:
        """The last adventure's cards are still resolved."""
        return verb.name in _CARD_EFFECTS and not table.abandoned

    def unchecked(self, track: str) -> list[str]:
        return ["what the cards say", "the purses of heroes never named"]

    def next_step(self, table: QuestTable, now: Time) -> str:
        return f"Round {table.round.number}. Next: {steps.next_step(table)}."

    def standing(self, table: QuestTable, player: Member) -> dict[str, Any]:
        return {
            "stars": STARS.of(table, player),
            "shop_wounds": table.shop_wounds,
            "rating": table.rating(player),
        }

    def overview(self, table: QuestTable) -> dict[str, Any]:
        return {
            "round": table.round.number,
            "monster_rank": table.monster,
            "monster_wounds": table.monster_wounds,
            "hero_deck": table.deck,
            "rival_heroes": tuple(table.rival_heroes),
        }

    def sheets(self, table: QuestTable) -> list[Sheet]:
        return [
            sheet for sheet in (sheets.round_sheet(table), sheets.hero_sheet(table)) if sheet.rows
        ]

    def data_sheet(self, table: QuestTable) -> Sheet:
        return sheets.round_sheet(table)


GAME = BargainQuest()
