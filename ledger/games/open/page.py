"""Any game on the page: what each member holds, and the score pad."""

from collections.abc import Iterable, Iterator, Sequence

from ledger.engine.forms import action_for, form
from ledger.engine.layout import PageLayout
from ledger.games.common.loans import loans_of
from ledger.games.open import forms
from ledger.games.open.items import items_of
from ledger.games.open.pad import score_pad
from ledger.games.open.table import NET, OpenTable, is_in_points
from ledger.language.arguments import Scope
from ledger.language.lines import in_quotes
from ledger.members import BANK, CASH, Member
from ledger.text import counted, titled
from schemas.documents import Sheet
from schemas.forms import Action, Due, Field, Option, Panel, Summary, Tile
from schemas.games.open import Round
from schemas.moves import Move

_MOST_MAIN = 4


class OpenPage(PageLayout[OpenTable]):
    at_hand = ("trade", "bankrupt", "lend", "score")

    def summary(self, member: Member) -> Summary:
        table, goal = self.table, self.table.rules.options.goal
        details = list(super().summary(member).details)
        if items := table.items(member):
            details.append(counted(len(items), "item"))
        borrowed, lent = loans_of(table, member) if member.is_player else (0, 0)
        amounts = (
            ("owes", borrowed),
            ("lent", lent),
            (NET, table.net(member) if table.rules.options.score == NET else 0),
        )
        details += (f"{name} {table.money(amount)}" for name, amount in amounts if amount)
        leaders = {one.purse for one in table.leaders()} if table.has_scored else set()
        if member.purse in leaders and len(leaders) < len(table.sides) and not table.over:
            details.append("in the lead")
        figure = (
            table.score_text(table.cash(member))
            if is_in_points(table.rules)
            else table.money(table.cash(member))
        )
        progress = (
            max(0, min(100, 100 * table.score(member) // goal))
            if goal and goal > 0 and member.is_player and table.rules.options.wins != "lowest"
            else None
        )
        return Summary(figure=figure, details=details, progress=progress)

    def panels(self, member: Member) -> Iterator[Panel]:
        table, scope = self.table, self.scope(member)
        if table.rules.starting_units:
            yield Panel(
                title=f"{member.purse_name} holds",
                tiles=[self._unit(member, one) for one in table.rules.starting_units],
            )
        for title, verb, holder in (
            (f"{member.purse_name}'s items", "sell", member),
            ("For sale", "buy", BANK),
        ):
            tiles = [
                Tile(
                    label=titled(item),
                    detail=self._price(item),
                    action=self._deal(scope, verb, item),
                )
                for item in items_of(table, holder)
            ]
            if tiles:
                yield Panel(title=title, tiles=tiles)

    def _price(self, item: str) -> str:
        price = self.table.listed_price(item)
        return "" if price is None else self.table.money(price)

    def _deal(self, scope: Scope, verb: str, item: str) -> Action:
        if verb == "sell":
            return action_for(self.verbs[verb], scope, {"item": item}, f"Sell {item}")
        price = Field(
            label="Price",
            options=[Option(label=self._price(item))],
            entry="amount",
            hint="Another price",
            is_required=True,
            finishes=True,
        )
        return Action(label=item, form=form(scope, f"buy {item}", f"buy {in_quotes(item)}", price))

    def _unit(self, member: Member, unit: str) -> Tile:
        ways = (("collect", f"Collect {unit}"), ("pay", f"Pay {unit}"))
        menu = [
            action_for(self.verbs[verb], self.scope(member), {"unit": unit}, label)
            for verb, label in ways
        ]
        held = self.table.balance(member.account(unit))
        return Tile(
            label=titled(unit), detail=f"{held:,}", action=Action(label=titled(unit), menu=menu)
        )

    def actions(self, member: Member) -> dict[str, Action | None]:
        table = self.table
        return {
            "trade": forms.trade(self.scope(member)),
            "round": forms.round_of_scores(table),
            "end": forms.ending(table),
        }

    def main(self, member: Member) -> Sequence[str]:
        table, rules = self.table, self.table.rules
        if is_in_points(rules) or table.round_count:
            return ("round", "score", "end")
        scoring = ["score"] if table.scored.name != CASH else []
        payday = ["payday"] if rules.options.salary else []
        usual = (
            []
            if rules.moves and rules.options.overdraft
            else ["collect", "trade" if rules.starting_units else "buy"]
        )
        return [*list(rules.moves)[:2], *scoring, "pay", *usual[:1], *payday, *usual[1:]][
            :_MOST_MAIN
        ]

    def corrections(self, move: Move) -> Iterable[Action]:
        return forms.scores_of_a_round(self.table, move) if isinstance(move, Round) else ()

    def dues(self) -> Iterator[Due]:
        if (bank := self.table.bank) is not None:
            text = (
                f"The bank has run out, by {self.table.money(-bank)}."
                if bank < 0
                else f"The bank holds {self.table.money(bank)}."
            )
            yield Due(player=None, text=text, is_urgent=bank < 0)
        elif self.squares_up() and (held := self.table.cash(BANK)):
            amount = self.table.money(abs(held))
            text = f"{amount} is still in play." if held > 0 else f"{amount} too much was paid out."
            yield Due(player=None, text=text, is_urgent=held < 0)

    def squares_up(self) -> bool:
        rules = self.table.rules
        return rules.options.overdraft and not rules.options.cash and not is_in_points(rules)

    def pad(self) -> Sheet | None:
        return score_pad(self.table) if self.table.has_a_pad else None
