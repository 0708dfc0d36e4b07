"""Financial Disaster: how it comes about, and what it bars [16]."""

from ledger.games.bargain_hunter.table import CARD_DEBT, DEBT, HunterDraft, HunterTable
from ledger.language.lines import spell
from ledger.members import BANK, Member


def in_disaster(table: HunterTable, player: Member) -> bool:
    return _is_over_the_line(table, table.debt(player))


def _is_over_the_line(table: HunterTable, debt: int) -> bool:
    return debt > table.rules.options.credit_line


def force_loan(draft: HunterDraft, player: Member, shortfall: int) -> bool:
    """The bank lends for a bill that no charge could cover. Whether it had to."""
    table, debt = draft.table, player.account(DEBT)
    need = table.in_steps(shortfall)
    if not _is_over_the_line(table, need - draft.balance(debt)):
        return False
    draft.transfer(BANK.cash, player.cash, need, "forced loan")
    draft.transfer(debt, BANK.cash, need, CARD_DEBT)
    if not in_disaster(table, player):
        others = [other for other in table.playing if other is not player]
        lender = spell(max(others, key=table.cash).name) if others else "PLAYER"
        draft.tell(
            f"{player.name} is in Financial Disaster (rule 16): no buying until the debt is back "
            f"to {draft.money(table.rules.options.credit_line)}. A loan from a player averts it: "
            f"type undo, then {lender} lend {shortfall} to {spell(player.name)}, "
            "then the bill again."
        )
    return True


def check_may_shop(draft: HunterDraft, player: Member, what: str) -> None:
    """`what` is buying, or entering a store. It is one finding for as long as it lasts."""
    table = draft.table
    if in_disaster(table, player):
        message = (
            f"{player.name} is in Financial Disaster, with a debt of "
            f"{draft.money(table.debt(player))}, and cannot {what} until it is back to "
            f"{draft.money(table.rules.options.credit_line)}."
        )
        draft.breach("disaster", "16E", message, player).lasting(
            player.id, lambda later: in_disaster(later, player)
        )
