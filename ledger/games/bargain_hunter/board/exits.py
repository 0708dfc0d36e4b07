"""Where Events cards come from, and an exit's one choice [9A, 11D]."""

from ledger.engine.turn_rules import checks_turns
from ledger.games.bargain_hunter.cards import may_draw
from ledger.games.bargain_hunter.names import EVENT_CARDS
from ledger.games.bargain_hunter.table import HunterDraft, HunterTable, HunterTrait
from ledger.language.arguments import Scope
from ledger.language.verbs import Verb
from ledger.members import BANK
from schemas.games.bargain_hunter import Draw, Goto
from schemas.moves import Collect, Move

# What `Turns.done` holds once she has chosen at an exit. A prize is likely a card's, such as a
# lottery's, but the log cannot tell.
BACK, CARD, PRIZE = "exit: went back", "exit: drew a card", "exit: collected"


def choice_in(table: HunterTable, verb: Verb, move: Move) -> str | None:
    """Which of an exit's choices the move would show."""
    if isinstance(move, Goto):
        space = table.layout.spaces.get(move.space)
        return BACK if space and space.store else CARD
    if isinstance(move, Collect):
        return PRIZE if move.other in (None, BANK.id) else None
    is_drawn = isinstance(move, Draw) and move.card in EVENT_CARDS
    return CARD if is_drawn or HunterTrait.EVENTS_CARD in verb.traits else None


def check_one_choice(draft: HunterDraft, choice: str | None) -> None:
    turns = draft.table.turns
    earlier = turns.done & ({CARD, PRIZE} if choice == BACK else {BACK})
    if choice and earlier and checks_turns(draft):
        message = "An exit allows going back into the store or an Events card, not both."
        player = draft.table.member(turns.current)
        if CARD in (choice, *earlier):
            draft.breach("both-choices", "11D", message, player)
        else:
            draft.doubt("both-choices", "11D", message, player)


def note_choice(table: HunterTable, verb: Verb, move: Move) -> None:
    pawn = table.pawns.get(table.turns.current or "")
    if pawn and pawn.space.kind == "exit" and (choice := choice_in(table, verb, move)):
        table.turns.done.add(choice)


def check_card_is_due(draft: HunterDraft, move: Move) -> None:
    if checks_turns(draft) and not draft.faults and not may_draw(Scope(draft.table, draft.player)):
        space = draft.table.pawns[draft.player.id].space
        draft.doubt(
            "no-such-move", "9A", f"{draft.name} is on {space}, where no Events card is drawn."
        )
