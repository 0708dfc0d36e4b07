"""The slips that people make when they log a move, each as the move that was meant."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ledger.engine.game import AnyGame
from ledger.engine.table import Table
from ledger.language.arguments import Who
from ledger.language.verbs import Subject, Verb
from ledger.members import BANK, Member
from schemas.moves import EACH_ID, Move

# How likely each slip is, beside the others. A slip that could take many forms, each of which
# might fit by chance, weighs less for each.
TWICE, NEVER_HAPPENED = 30.0, 0.5
WRONG_WAY, WRONG_PLAYER, AS_DUE = 6.0, 2.0, 2.0
SWAPPED, DROPPED, EXTRA, MISTYPED = 6.0, 5.0, 3.0, 0.4

_MOST_PEOPLE = 24


class Meant(NamedTuple):
    """No move at all, where `move` is None. `why` follows the words "Event 12"."""

    move: Move | None
    weight: float
    why: str


def digit_slip(typed: int, meant: int) -> tuple[float, str] | None:
    wrong, right = str(typed), str(meant)
    if min(typed, meant) < 0 or typed == meant:
        return None
    if sorted(wrong) == sorted(right):
        return SWAPPED, "digits swapped"
    if typed in _less_one_digit(right):
        return DROPPED, "a digit dropped"
    if meant in _less_one_digit(wrong):
        return EXTRA, "a digit too many"
    if len(wrong) == len(right) and sum(a != b for a, b in zip(wrong, right, strict=True)) == 1:
        return MISTYPED, "a wrong digit"
    return None


def _less_one_digit(digits: str) -> list[int]:
    shorter = (digits[:n] + digits[n + 1 :] for n in range(len(digits)))
    return [int(one) for one in shorter if one and not one.startswith("0")]


def _candidates(typed: int, rate: float, missing: int | None) -> list[int]:
    """An amount follows its number in proportion, or one for one as under a discount."""
    if missing is not None and rate:
        return sorted({typed + round(missing / one) for one in (1, -1, rate)})
    digits = str(typed)
    swaps = (
        digits[:n] + digits[n + 1] + digits[n] + digits[n + 2 :] for n in range(len(digits) - 1)
    )
    # Where a discount or a lack of cash left nothing to pay, the amount tells nothing.
    longer = (
        []
        if rate
        else [digits[:n] + str(d) + digits[n:] for n in range(len(digits) + 1) for d in range(10)]
    )
    return sorted({typed * 10, typed // 10, *map(int, swaps), *map(int, longer)})


def other_numbers(verb: Verb, move: Move, moved: int, missing: int | None) -> Iterator[Meant]:
    """The move put `moved` into the account, which needs `missing` more where that is known."""
    for name in (*(arg.field for arg in verb.args), "paid", "got"):
        value = getattr(move, name)
        numbers = value if isinstance(value, tuple) else (value,)
        if not numbers or any(type(number) is not int or number < 0 for number in numbers):
            continue
        for place, typed in enumerate(numbers):
            for meant in _candidates(typed, moved / (sum(numbers) or 1), missing):
                if slip := digit_slip(typed, meant):
                    changed = (*numbers[:place], meant, *numbers[place + 1 :])
                    update = {name: changed if isinstance(value, tuple) else meant}
                    why = f"may have {slip[1]}: {typed} for {meant}"
                    yield Meant(move.model_copy(update=update), slip[0], why)


def other_directions(game: AnyGame, verb: Verb, move: Move) -> Iterator[Meant]:
    why = "may have gone the other way"
    if verb.opposite is not None:
        opposite = game.vocabulary[verb.opposite].move
        fields = {**dict(move), "verb": verb.opposite, "paid": move.got, "got": move.paid}
        yield Meant(opposite(**fields), WRONG_WAY, why)
        return
    for name in _parties(verb):
        if (other := getattr(move, name)) not in (None, BANK.id, EACH_ID):
            yield Meant(
                move.model_copy(update={"player": other, name: move.player}), WRONG_WAY, why
            )


def other_people(
    table: Table[Any], verb: Verb, move: Move, counter: Member, try_all: bool
) -> Iterator[Meant]:
    """Someone else in the place of the one who counted, or she in the place of someone else."""
    for name in ("player", *_parties(verb)):
        named = getattr(move, name)
        if named == EACH_ID or (name == "player" and named is None):
            continue
        was = table.member(named)
        others: Sequence[Member] = [counter]
        if try_all or was.purse == counter.purse:
            everyone = list(table.members.values())[:_MOST_PEOPLE]
            others = [one for one in everyone if one.id == one.purse != was.purse]
        for other in others:
            if name == "player" and not other.is_player and verb.subject is not Subject.MEMBER:
                continue
            weight = WRONG_PLAYER / (4 if was is BANK else 1) / max(1, len(others) / 3)
            why = (
                f"may leave out {other.name}"
                if named is None
                else f"may name {was.name} in place of {other.name}"
            )
            yield Meant(move.model_copy(update={name: other.id}), weight, why)


def _parties(verb: Verb) -> list[str]:
    return [arg.field for arg in verb.args if isinstance(arg.kind, Who)]
