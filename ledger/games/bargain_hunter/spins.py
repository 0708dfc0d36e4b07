"""The spinner, and turns taken without it [3]."""

from ledger.games.bargain_hunter import cards
from ledger.games.bargain_hunter.bills import check_spin
from ledger.games.bargain_hunter.shopping import STORE
from ledger.games.bargain_hunter.table import HunterDraft
from ledger.games.common.verbs import lose_turn_verb
from ledger.language.arguments import SPIN
from ledger.language.verbs import Arg, Timing, Verb, never
from schemas.games.bargain_hunter import Pass, Spin, Sweepstakes


def decide_spin(draft: HunterDraft, move: Spin) -> None:
    check_spin(draft, move.number, "3")
    cards.check_hands(draft)
    draft.say(f"{draft.name} spun {move.number}")


def decide_pass(draft: HunterDraft, move: Pass) -> None:
    cards.check_hands(draft)
    draft.say(f"{draft.name} took a turn without a spin")


def decide_sweepstakes(draft: HunterDraft, move: Sweepstakes) -> None:
    check_spin(draft, move.spin, "9")
    draft.collect(draft.table.rules.options.sweepstakes * move.spin, "sweepstakes", "9")
    draft.say(f"{draft.name} won the sweepstakes")


SPIN_VERB = Verb(
    Spin,
    (Arg("number", SPIN), Arg("into", STORE, "into")),
    "Starts her turn. On the board, into names the store that she turns into.",
    "ann spin 5",
    decide_spin,
    rule="3",
    timing=Timing.STARTS_TURN,
    aliases=("spun",),
)

VERBS = [
    Verb(
        Sweepstakes,
        (Arg("spin", SPIN),),
        "The Events card: collects by the spin. For a lottery, use collect.",
        "ann sweepstakes 4",
        decide_sweepstakes,
        rule="9",
    ),
    Verb(
        Pass,
        (),
        "A turn without a spin.",
        "ann pass",
        decide_pass,
        timing=Timing.STARTS_TURN,
        offered=never,
    ),
    lose_turn_verb(Timing.OWN_TURN, "9"),
]
