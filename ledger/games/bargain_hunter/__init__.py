"""Bargain Hunter. Numbers in brackets are the rulebook's rules."""

from collections.abc import Iterable
from typing import Any

from ledger.engine.faults import Fault
from ledger.engine.game import CASH_FIGURE, Figure, Game, Hook, Prompt, Regular
from ledger.engine.turn_rules import checks_turns
from ledger.errors import InputError
from ledger.games.bargain_hunter import bills, cards, credit, loans, sheets, shopping, spins
from ledger.games.bargain_hunter.board import movement, prices, views
from ledger.games.bargain_hunter.board import rules as board
from ledger.games.bargain_hunter.board.prompts import prompts
from ledger.games.bargain_hunter.layout import Layout
from ledger.games.bargain_hunter.table import DEBT, DENIED, OWED, HunterDraft, HunterTable
from ledger.games.common.verbs import common_verbs
from ledger.language.names import check_distinct
from ledger.language.verbs import Timing, Verb
from ledger.members import BANK, Member
from schemas.documents import Column, Picture, Sheet
from schemas.games.bargain_hunter import Drew, HunterRules, HunterStanding, Moved, TopCard

_FIGURES = (CASH_FIGURE, Figure(DEBT, sign=-1), Figure(OWED, sign=-1))
_OWN_VERBS = (
    spins.SPIN_VERB,
    *shopping.VERBS,
    *bills.VERBS,
    *credit.VERBS,
    *loans.VERBS,
    *cards.VERBS,
    *spins.VERBS,
)


class BargainHunter(Game[HunterTable]):
    name = "bargain-hunter"
    rules_model = HunterRules
    table_type = HunterTable
    standing_model = HunterStanding

    verbs = (
        *map(board.on_the_board, _OWN_VERBS),
        *movement.VERBS,
        prices.VERB,
        *common_verbs(_FIGURES, payments=Timing.OWN_TURN),
    )
    effects = {  # noqa: RUF012
        Moved: movement.apply_moved,
        TopCard: prices.apply_top_card,
        Drew: prices.apply_drew,
    }
    figures = _FIGURES
    columns = (
        Column(name="debt", kind="money"),
        Column(name="owed", kind="money"),
        Column(name="net", kind="money"),
        Column(name="disaster"),
    )
    citations = {"game-over": "Object", "out-of-turn": "2"}  # noqa: RUF012
    deferred = (OWED,)

    def check_rules(self, rules: HunterRules) -> None:
        check_distinct(rules.items + rules.pets, "items and pets")
        if rules.options.pets > len(rules.pets):
            raise InputError(
                f"options.pets: should be {len(rules.pets)} at most, the kinds of pet there are."
            )
        if rules.board is not None or rules.options.track == "board":
            Layout(rules)

    def before(self, draft: HunterDraft, verb: Verb) -> None:
        if draft.player is BANK:
            return
        bills.check_no_bill_waits(draft)
        turns = draft.table.turns
        ended = DENIED in turns.done and turns.current == draft.player.id
        if ended and verb.timing is Timing.OWN_TURN and checks_turns(draft):
            draft.breach("turn-over", "13C", f"A denied charge ended {draft.name}'s turn.")

    def after(self, draft: HunterDraft) -> None:
        if draft.table.follows_board:
            board.check(draft, self.vocabulary[draft.move.verb])
        bills.pay_waiting_bills(draft)
        bills.check_overpaid(draft)

    def hooks(self, table: HunterTable) -> tuple[Hook, Hook] | None:
        return (
            (board.before_event, board.after_event) if table.pawns and table.follows_board else None
        )

    def prompts(self, table: HunterTable) -> list[Prompt]:
        return list(prompts(table)) if table.follows_board and not table.over else []

    def picture(self, table: HunterTable) -> Picture | None:
        return views.picture(table) if table.follows_board else None

    def advise_short(self, draft: HunterDraft, fault: Fault, shortfall: int) -> None:
        if draft.move.verb not in ("payday", "repay"):
            bills.advise_charge(draft, fault, shortfall)

    def regular_moves(self, table: HunterTable, player: Member, gain: int) -> Iterable[Regular]:
        return credit.regular_moves(table, player, gain)

    def unchecked(self, track: str) -> list[str]:
        turns = ["once-a-turn limits", "cards in hand"] * (track == "money")
        board = ["positions, and what each space demands"] * (track != "board")
        return [*super().unchecked(track), *turns, *board]

    def standing(self, table: HunterTable, player: Member) -> dict[str, Any]:
        shopper = table.shopper(player.id)
        return {
            "debt": table.debt(player),
            "owed": table.owed(player),
            "net": table.net(player),
            "disaster": table.in_disaster(player),
            "items": tuple(sorted(shopper.bought)),
            "paydays": shopper.paydays,
            "space": table.pawns[player.id].space.name if table.follows_board else None,
        }

    def sheets(self, table: HunterTable) -> list[Sheet]:
        positions = [views.position_sheet(table)] if table.follows_board else []
        return [*positions, sheets.list_sheet(table), sheets.account_sheet(table)]

    def data_sheet(self, table: HunterTable) -> Sheet:
        return sheets.data_sheet(table)


GAME = BargainHunter()
