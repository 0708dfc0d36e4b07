"""Bankruptcy, and the results that a table can state."""

from dataclasses import replace

from ledger.engine.figures import unit_figure
from ledger.errors import InputError, UnclearError
from ledger.games.common import endings, loans, seating
from ledger.games.common.payments import other_party
from ledger.games.open.table import OpenDraft, OpenTable
from ledger.games.open.words import endings as words
from ledger.language.arguments import PLAYER, PLAYER_OR_BANK, Many, one_of
from ledger.language.lines import spell
from ledger.language.verbs import Arg, Timing, Trait, Verb, never
from ledger.text import counted, listed
from schemas.events import Event
from schemas.games.open import Bankrupt
from schemas.moves import End, Leave


def decide_bankrupt(draft: OpenDraft, move: Bankrupt) -> None:
    table, player, creditor = draft.table, draft.player, other_party(draft, move.other)
    if creditor.left:
        raise InputError(f"{creditor.name} has left the game. Name a player, or the bank.")
    taken = []
    for figure in map(unit_figure, (None, *table.rules.starting_units)):
        if (held := figure.of(table, player)) > 0:
            figure.move(draft, player, creditor, held, "bankruptcy")
            taken.append(figure.amount(table, held))
    if items := table.items(player):
        taken += [counted(len(items), "item")] if items[4:] else items
    for other in table.sides:
        for borrower, lender in ((player, other), (other, player)):
            if owed := loans.borrowed(table, borrower, lender):
                loans.add_to_loan(draft, borrower, lender, -owed, "written off")
                draft.takes_from.append(lender)
                loan = f"{lender.purse_name}'s loan of {table.money(owed)}"
                draft.tell(f"{loan} to {borrower.purse_name} is written off.")
    rest = f", and {creditor.name} got {listed(taken)}" if taken else ""
    # A stored one may have moved other amounts than it would now.
    draft.say(f"{player.purse_name} went bankrupt{rest}", with_every_amount=draft.recorded is None)


def evolve_bankrupt(table: OpenTable, move: Bankrupt, event: Event) -> None:
    player = table.member(move.player)
    for item in table.items(player):
        table.hand_over(item, table.member(move.other), event)
    for partner in table.partners(player):
        partner.left = True
    table.had_a_bankruptcy = True


def decide_end(draft: OpenDraft, move: End) -> None:
    table = draft.table
    if move.winners and move.result != "won":
        raise InputError("Only a game that was won has winners. Type: end won by PLAYER")
    for winner in map(table.member, move.winners or ()):
        if all(partner.left for partner in table.partners(winner)):
            raise InputError(f"{winner.name} has left the game. Name a winner who is playing.")
    if table.is_cooperative and move.result is None and not table.over:
        endings_ = ["end won", "end lost", "end abandoned"]
        raise UnclearError("Did the table win or lose?", endings_, is_understood=True)
    if not table.is_cooperative and move.result in ("won", "lost") and not move.winners:
        raise UnclearError(
            "Only a co-operative game (wins=together) is won or lost by all. Name the winner, or "
            "let the scores decide with: end",
            [f"end won by {spell(one.name)}" for one in table.leaders()[:4]]
            * (move.result == "won"),
            is_understood=True,
        )
    endings.decide_end(draft, move)


VERBS = [
    Verb(
        Bankrupt,
        (Arg("other", PLAYER_OR_BANK, "to"),),
        "All that the player holds goes to another or the bank, loans are written off, and the "
        "player leaves. The last one left wins.",
        "bob bankrupt to ann",
        decide_bankrupt,
        evolve_bankrupt,
        timing=Timing.ANY_TURN,
        traits=(Trait.YIELDS, Trait.ENDS_A_PLAYERS_GAME),
        offered=never,
        everyday=words.BANKRUPT,
    ),
    *(
        replace(verb, everyday=words.LEAVE, is_common=True, offered=never)
        for verb in seating.VERBS
        if verb.move is Leave
    ),
    replace(
        endings.END_VERB,
        args=(
            Arg("result", one_of("won", "lost", "abandoned", noun="ending"), optional=True),
            Arg("winners", Many("PLAYER, PLAYER...", each=PLAYER), "by"),
        ),
        help="Stops the game, and the scores decide. Or it names the winners, says how a "
        "co-operative game went, or is abandoned with no winner.",
        decide=decide_end,
        everyday=words.END,
    ),
]
