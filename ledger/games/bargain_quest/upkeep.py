"""The Upgrade and Storage Steps."""

from ledger.games.bargain_quest import words
from ledger.games.bargain_quest.steps import before_adventure, check_after_adventure
from ledger.games.bargain_quest.table import QuestDraft, QuestTable, Round
from ledger.language.arguments import Choice, Label, Number, Scope
from ledger.language.everyday import Everyday
from ledger.language.names import names_of
from ledger.language.verbs import Arg, Trait, Verb
from schemas.events import Event
from schemas.games.bargain_quest import Dismiss, Hire, Improvement, Storage, Upgrade

_UPGRADE, _STORAGE = "Upgrade Step", "Storage Step"


def decide_improvement(draft: QuestDraft, move: Improvement) -> None:
    is_hire = isinstance(move, Hire)
    check_after_adventure(draft, _UPGRADE)
    if type(move) in draft.table.round.bought:
        message = f"A round allows one {'employee' if is_hire else 'upgrade'}."
        draft.breach("one-a-round", _UPGRADE, message)
    draft.pay(move.price, move.card, _UPGRADE)
    draft.say(f"{draft.name} {'hired' if is_hire else 'bought the upgrade'} {move.card}")


def evolve_improvement(table: QuestTable, move: Improvement, event: Event) -> None:
    table.round.bought.append(type(move))
    if isinstance(move, Hire):
        table.employees.append(move.card)


def decide_dismiss(draft: QuestDraft, move: Dismiss) -> None:
    draft.say(f"{draft.name} dismissed {move.card}")


def evolve_dismiss(table: QuestTable, move: Dismiss, event: Event) -> None:
    if move.card in table.employees:
        table.employees.remove(move.card)


def decide_storage(draft: QuestDraft, move: Storage) -> None:
    check_after_adventure(draft, _STORAGE)
    draft.say(f"Round {draft.table.round.number + 1} begins, against monster {draft.table.monster}")


def evolve_storage(table: QuestTable, move: Storage, event: Event) -> None:
    table.rounds.append(table.round_line())
    table.round = Round(table.round.number + 1, table.monster)


def _improvement(
    move: type[Improvement], label: str, help_text: str, example: str, everyday: Everyday
) -> Verb:
    def is_due(scope: Scope) -> bool:
        return not before_adventure(scope) and move not in scope.table.round.bought

    card = Arg("card", Label("CARD", number="last"), offers=lambda _: [label])
    args = (card, Arg("price", Number("PRICE")))
    return Verb(
        move,
        args,
        help_text,
        example,
        decide_improvement,
        evolve_improvement,
        rule=_UPGRADE,
        offered=is_due,
        everyday=everyday,
    )


_EMPLOYEE = Choice("CARD", "employee", lambda scope: names_of(tuple(scope.table.employees)))

VERBS = [
    _improvement(
        Upgrade,
        "an upgrade",
        "Buys an upgrade: one a round, after the adventure.",
        "upgrade storage 10",
        words.UPGRADE,
    ),
    _improvement(
        Hire,
        "an employee",
        "Hires an employee: one a round, after the adventure.",
        "hire bard 10",
        words.HIRE,
    ),
    Verb(
        Storage,
        (),
        "Ends the round.",
        "storage",
        decide_storage,
        evolve_storage,
        rule=_STORAGE,
        everyday=words.STORAGE,
    ),
    Verb(
        Dismiss,
        (Arg("card", _EMPLOYEE),),
        "Gives up an employee, at any time.",
        "dismiss bard",
        decide_dismiss,
        evolve_dismiss,
        traits=(Trait.AFTER_THE_RESULT,),
        everyday=words.DISMISS,
    ),
]
