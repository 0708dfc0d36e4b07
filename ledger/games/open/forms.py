"""The forms of any game that hold lists: a round, a trade, and the result."""

from collections.abc import Iterator

from ledger.engine.forms import form, options
from ledger.games.open.items import items_of
from ledger.games.open.score_arguments import SITS_OUT
from ledger.games.open.table import OpenTable
from ledger.language.amounts import spell_amount
from ledger.language.arguments import Scope
from ledger.language.lines import in_quotes, spell
from ledger.members import BANK, Member
from ledger.text import titled
from schemas.forms import Action, Field, Form, Option
from schemas.games.open import Round


def round_of_scores(table: OpenTable) -> Action:
    sides = {one.purse: one for one in reversed(table.playing)}
    parts = [
        Field(label=one.purse_name, before=in_quotes(one.name), entry="score", hint="sat out")
        for one in table.playing
        if sides[one.purse] is one
    ]
    number, scores = (
        table.round_count + 1,
        Field(label="", kind="list", parts=parts, is_required=True),
    )
    made = form(Scope(table), f"Round {number}", "round", scores, button=f"Record round {number}")
    return Action(label="Round", form=made, is_bankers=True)


def scores_of_a_round(table: OpenTable, move: Round) -> Iterator[Action]:
    """Each changes one player's, and keeps the others."""
    scores, decimals = {one.player: one.amount for one in move.scores}, table.rules.score_decimals
    for player in table.sides:
        others = (
            f"{in_quotes(table.name_of(other))} {spell_amount(amount, decimals)},"
            for other, amount in scores.items()
            if amount is not None and table.member(other).purse != player.purse
        )
        label = f"{player.purse_name}'s score"
        score = Field(
            label=label, options=options([("Sat out", SITS_OUT)]), entry="score", is_required=True
        )
        line = " ".join(["round", *others, in_quotes(player.name)])
        made = Form(title=f"What was {label}?", line=line, button="Correct it", fields=[score])
        yield Action(label=label, form=made)


def trade(scope: Scope) -> Action:
    table: OpenTable = scope.table
    members = (
        one for one in table.members.values() if one.purse != scope.player.purse and not one.left
    )
    others = [
        Option(
            label=titled(one.name) if one is BANK else one.name,
            words="bank" if one is BANK else in_quotes(one.name),
            fields=[_goods(table, scope.player, 0, ""), _goods(table, one, 1, "for")],
        )
        for one in (*members, BANK)
    ]
    who = Field(label="With", place=2, before="with", options=others, is_required=True)
    return Action(label="Trade", form=form(scope, "a trade", "trade", who))


def _goods(table: OpenTable, giver: Member, place: int, before: str) -> Field:
    items = options((titled(one), in_quotes(one)) for one in items_of(table, giver))
    parts = [Field(label="", kind="many", options=items)] if items else []
    parts.append(Field(label=titled(table.cash_label), entry="amount"))
    parts += (
        Field(label=titled(unit), entry="whole", after=spell(unit))
        for unit in table.rules.starting_units
    )
    name = "The bank" if giver is BANK else giver.name
    return Field(
        label=f"{name} gives",
        kind="list",
        place=place,
        before=before,
        parts=parts,
        is_required=True,
    )


def ending(table: OpenTable) -> Action:
    names = options((one.name, in_quotes(one.name)) for one in table.playing)
    winners = Field(
        label="Who won", kind="many", place=1, before="by", options=names, is_required=True
    )
    if table.is_cooperative:
        ways = options([("We won", "won"), ("We lost", "lost")])
    else:
        ways = [
            Option(label="The scores decide"),
            Option(label="Name the winner", words="won", fields=[winners]),
        ]
    result = Field(
        label="How it ended",
        options=[*ways, Option(label="Abandoned", words="abandoned")],
        chosen=None if table.is_cooperative else 0,
        is_required=True,
    )
    return Action(
        label="End the game",
        form=form(Scope(table), "End the game", "end", result, button="End the game"),
        is_bankers=True,
    )
