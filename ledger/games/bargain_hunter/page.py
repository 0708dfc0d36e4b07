"""Bargain Hunter on the page: the list as tiles, the cards in hand, and what is due."""

from collections.abc import Iterator, Sequence

from ledger.engine.forms import action_for, one_tap
from ledger.engine.layout import PageLayout
from ledger.engine.views import Prompt
from ledger.games.bargain_hunter import cards, forms
from ledger.games.bargain_hunter.board.prompts import prompts
from ledger.games.bargain_hunter.disaster import in_disaster
from ledger.games.bargain_hunter.names import move_cards
from ledger.games.bargain_hunter.table import HIDDEN_EVENT, HunterTable
from ledger.games.common.loans import loans_of
from ledger.language.parser import begin
from ledger.members import Member
from ledger.text import titled
from schemas.forms import Action, Due, Panel, Summary, Tile


class HunterPage(PageLayout[HunterTable]):
    def summary(self, member: Member) -> Summary:
        table, rules = self.table, self.table.rules
        bought, wanted = table.score(member), len(rules.items) + rules.options.pets
        debt, owed, borrowed = table.debt(member), table.owed(member), loans_of(table, member)[0]
        details = [f"{bought} of {wanted}", f"debt {table.money(debt)}" if debt else "no debt"]
        if borrowed:
            details.append(f"borrowed {table.money(borrowed)}")
        if table.follows_board:
            details.append(f"on {table.pawns[member.id].space.label.replace('-', ' ')}")
        warnings = [f"Owes {table.money(owed)}"] if owed > 0 else []
        if in_disaster(table, member):
            warnings.append("Disaster")
        progress = 100 * bought // max(1, wanted)
        return Summary(
            figure=table.money(table.cash(member)),
            details=details,
            warnings=warnings,
            progress=progress,
        )

    def panels(self, member: Member) -> Iterator[Panel]:
        table, shopper = self.table, self.table.shopper(member.id)
        pets = table.rules.pets if table.pets_missing(member) else table.pets(member)
        to_go = len(table.missing(member)) + table.pets_missing(member)
        tiles = [self._item(member, item) for item in (*table.rules.items, *pets)]
        yield Panel(title=f"{member.name}'s shopping list", aside=f"{to_go} to go", tiles=tiles)
        if shopper.hand and table.tracks_turns:
            yield Panel(
                title=f"{member.name}'s cards",
                tiles=[self._card(member, card) for card in shopper.hand],
            )

    def _item(self, member: Member, item: str) -> Tile:
        label = titled(
            next(
                (
                    one
                    for one, name in self.table.rules.aliases.items()
                    if name == item and len(item) > 10
                ),
                item,
            )
        )
        if purchase := self.table.shopper(member.id).bought.get(item):
            return Tile(
                label=label,
                detail="" if purchase.price is None else self.table.money(purchase.price),
                is_done=True,
            )
        return Tile(label=label, action=forms.purchase(self.scope(member), item))

    def _card(self, member: Member, card: str) -> Tile:
        scope, name = self.scope(member), forms.card_name(self.table, card)
        playable = [
            one
            for one in move_cards(self.table.rules)
            if cards.held_as(self.table, member.id, one) == card
        ]
        menu = [one_tap(scope, f"Play: {titled(one)}", f"use {one}") for one in playable]
        return Tile(
            label=name,
            action=Action(
                label=name, menu=[*menu, one_tap(scope, "Discard it", f"discard {card}")]
            ),
        )

    def actions(self, member: Member) -> dict[str, Action | None]:
        scope = self.scope(member)
        return {
            **dict.fromkeys(("buy", "sweepstakes", "rich-uncle", "interest-due"), None),
            "payday": forms.payday(scope, self.verbs),
            "penalty": forms.penalty(scope),
            "charge": forms.charge(scope, self.verbs),
            "events card": forms.events_card(scope, self.verbs),
        }

    def main(self, member: Member) -> Sequence[str]:
        return ("payday", "penalty", "charge", "events card")

    def dues(self) -> Iterator[Due]:
        for player in self.table.playing:
            yield from self._money_due(player)
        by_player: dict[str | None, list[Action]] = {}
        for prompt in prompts(self.table) if self.table.follows_board else ():
            by_player.setdefault(prompt.player or self.table.turns.current, []).append(
                self._prompted(prompt)
            )
        for player in self.table.playing:
            if actions := by_player.get(player.id):
                space = self.table.pawns[player.id].space
                place = f"{space.label}, in the {space.store} store" if space.store else space.label
                yield Due(
                    player=player.id,
                    text=f"{player.name} is on {place.replace('-', ' ')}.",
                    actions=actions,
                )
            elif self.table.tracks_turns and cards.too_many(self.table, player.id):
                discard = action_for(self.verbs["discard"], self.scope(player))
                yield Due(
                    player=player.id,
                    text=f"{player.name} holds a card too many.",
                    actions=[discard],
                    is_urgent=True,
                )

    def _money_due(self, player: Member) -> Iterator[Due]:
        table, scope, name = self.table, self.scope(player), player.name
        debt, owed, cash = table.debt(player), table.owed(player), table.cash(player)
        if owed > 0:
            need = table.in_steps(owed - cash)
            actions = [
                one_tap(scope, f"{name}: charge {table.money(need)}", f"charge {need}"),
                one_tap(scope, "Not approved", f"charge {need} denied"),
            ]
            yield Due(
                player=player.id,
                text=f"{name} owes {table.money(owed)}, and has {table.money(cash)}.",
                actions=actions,
                is_urgent=True,
            )
        elif in_disaster(table, player):
            over = table.money(debt - table.rules.options.credit_line)
            text = (
                f"{name} is in Financial Disaster, and cannot shop before repaying {over} at a "
                "Payday."
            )
            yield Due(
                player=player.id,
                text=text,
                actions=[forms.payday(scope, self.verbs)],
                is_urgent=True,
            )
        elif not (table.missing(player) or table.pets_missing(player)):
            text = f"{name}'s list is full. Repaying {table.money(debt)} at a Payday wins."
            yield Due(player=player.id, text=text, actions=[forms.payday(scope, self.verbs)])

    def _prompted(self, prompt: Prompt) -> Action:
        """With its whole form, so that a held card can be played."""
        if prompt.player is None:
            return Action(
                label=prompt.label.replace("-", " "), lines=[prompt.line], is_bankers=True
            )
        reading = begin(prompt.line, self.verbs, self.table)
        player, values = reading.scope.player, reading.values
        scope = self.scope(player)
        match reading.verb.name:
            case "buy":
                return forms.purchase(scope, values["item"])
            case "payday":
                return forms.payday(scope, self.verbs)
            case "penalty":
                return forms.penalty(scope, values["space"])
            case "draw" if values["card"] == HIDDEN_EVENT:
                return forms.events_card(scope, self.verbs)
        if prompt.blank:
            return action_for(reading.verb, scope, label=prompt.label)
        return Action(label=prompt.label.replace("-", " "), lines=[prompt.line])
