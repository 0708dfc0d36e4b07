"""Where Events cards come from, and an exit's one choice [9A, 11D]."""

from ledger.engine.turn_rules import checks_turns
from ledger.games.bargain_hunter.cards import EVENT_CARDS
from ledger.games.bargain_hunter.layout import EVENTS
from ledger.games.bargain_hunter.table import HunterDraft, HunterTable
from ledger.language.arguments import Scope
from ledger.text import fold
from schemas.games.bargain_hunter import Draw, Goto
from schemas.moves import Collect, Move

# What `Turns.done` holds once she has chosen at an exit.
BACK, CARD = "exit: went back", "exit: drew a card"

CARD_VERBS = ("sweepstakes", "rich-uncle", "interest-due", "lose-turn", "send")


def choice_in(table: HunterTable, move: Move) -> str | None:
    """Which of an exit's choices the move would show."""
    if isinstance(move, Goto):
        space = table.layout.spaces.get(move.space)
        return BACK if space and space.store else CARD
    is_lottery = isinstance(move, Collect) and "lottery" in fold(move.reason or "")
    is_drawn = isinstance(move, Draw) and move.card in EVENT_CARDS
    return CARD if is_lottery or is_drawn or move.verb in CARD_VERBS else None


def check_one_choice(draft: HunterDraft, choice: str | None) -> None:
    turns = draft.table.turns
    if choice and checks_turns(draft) and ({BACK, CARD} - {choice}) & turns.done:
        message = "An exit allows going back into the store or an Events card, not both."
        draft.breach("both-choices", "11D", message, draft.table.member(turns.current))


def note_choice(table: HunterTable, move: Move) -> None:
    pawn = table.pawns.get(table.turns.current or "")
    if pawn and pawn.space.kind == "exit" and (choice := choice_in(table, move)):
        table.turns.done.add(choice)


def may_draw(scope: Scope) -> bool:
    table: HunterTable = scope.table
    return not table.follows_board or table.pawns[scope.player.id].space.kind in (EVENTS, "exit")


def check_card_is_due(draft: HunterDraft) -> None:
    if checks_turns(draft) and not draft.faults and not may_draw(Scope(draft.table, draft.player)):
        space = draft.table.pawns[draft.player.id].space
        draft.doubt(
            "no-such-move", "9A", f"{draft.name} is on {space}, where no Events card is drawn."
        )
