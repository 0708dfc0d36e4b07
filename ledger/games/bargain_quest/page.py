"""Bargain Quest on the page: the heroes, the wounds and the deck, and the round step by step."""

from collections.abc import Iterator, Sequence

from ledger.engine.forms import action_for, form, one_tap, options
from ledger.engine.layout import PageLayout
from ledger.games.bargain_quest.steps import rival_picks_next
from ledger.games.bargain_quest.table import HEROES_A_SHOP, HEROES_ON_THE_TABLE, STARS, QuestTable
from ledger.language.lines import in_quotes
from ledger.language.offers import values_of
from ledger.members import Member
from ledger.text import counted, titled
from schemas.forms import Action, Due, Field, Panel, Summary, Tile

_OUTCOMES = (
    ("Hit, survived", "hit survived"),
    ("Hit, defeated", "hit defeated"),
    ("Missed, survived", "miss survived"),
    ("Missed, defeated", "miss defeated"),
)
_HERO_ROW = (
    Field(label="Hero", entry="text", is_required=True),
    Field(label="Purse", entry="whole", is_required=True),
    Field(label="Classes", entry="raw"),
)
_USUAL_PRICES = (5, 10, 15, 20, 25, 30)


class QuestPage(PageLayout[QuestTable]):
    def summary(self, member: Member) -> Summary:
        table = self.table
        details = [STARS.named(table, STARS.of(table, member)), f"score {table.score(member)}"]
        if rating := table.rating(member):
            details.append(f"rating {rating} of {len(table.rules.ratings) + 1}")
        progress = 100 if table.winners else 100 * (table.monster - 1) // table.rules.monsters
        return Summary(figure=table.money(table.cash(member)), details=details, progress=progress)

    def panels(self, member: Member) -> Iterator[Panel]:
        table, limits = self.table, self.table.rules.options
        tiles = [
            Tile(
                label=f"Monster {table.monster} of {table.rules.monsters}",
                detail=f"{table.monster_wounds} of {limits.monster_wounds} wounds",
            ),
            Tile(label="Your shop", detail=f"{table.shop_wounds} of {limits.shop_wounds} wounds"),
            Tile(label="Hero deck", detail=f"{table.deck} left"),
        ]
        yield Panel(title=f"Round {table.round.number}", tiles=tiles)
        if table.heroes:
            yield Panel(title="Heroes", tiles=[self._hero(member, name) for name in table.heroes])
        if table.employees:
            yield Panel(
                title="Employees", tiles=[Tile(label=titled(name)) for name in table.employees]
            )

    def _hero(self, member: Member, name: str) -> Tile:
        now, hero = self.table.round, self.table.heroes[name]
        place = (
            "the Competitor's" if name in now.rival else "in your shop" if name in now.shop else ""
        )
        detail = " · ".join(
            filter(None, (self.table.money(hero.purse), ", ".join(hero.classes), place))
        )
        is_here = name not in now.rival and name not in now.fought and now.survivors is None
        action = self._sale(member, name) if is_here else None
        return Tile(label=titled(name), detail=detail, is_done=name in now.fought, action=action)

    def _offered(self, verb: str, member: Member, nth: int = 0) -> list[tuple[str, str]]:
        declared = self.verbs[verb]
        return [
            (titled(label), words)
            for label, words in values_of(declared.args[nth], declared, self.scope(member))
        ]

    def _sale(self, member: Member, hero: str | None = None) -> Action:
        prices = options((self.table.money(one), str(one)) for one in _USUAL_PRICES)
        coins = Field(
            label="For how much", options=prices, entry="whole", is_required=True, finishes=True
        )
        title, tail = (f"sell to {hero}", f"to {in_quotes(hero)}") if hero else ("sell", "")
        buyers = options((titled(one), in_quotes(one)) for one in self.table.round.invited)
        whom = Field(label="To whom", place=1, before="to", options=buyers, is_required=True)
        fields = [whom, coins] if buyers and not hero else [coins]
        return Action(
            label=titled(title),
            form=form(self.scope(member), title, "sell goods", *fields, tail=tail),
        )

    def _fight(self, member: Member) -> Action:
        heroes = Field(
            label="Who",
            options=options(self._offered("fight", member)),
            chosen=0,
            entry=None,
            is_required=True,
        )
        outcome = Field(
            label="How it went", options=options(_OUTCOMES), is_required=True, finishes=True
        )
        return Action(
            label="Fight", form=form(self.scope(member), "a hero fights", "fight", heroes, outcome)
        )

    def _new_heroes(self, member: Member) -> Action:
        row = Field(label="", kind="rows", before=self.table.line(member, "hero"), parts=_HERO_ROW)
        rows = [row] * max(1, HEROES_ON_THE_TABLE - len(self.table.heroes))
        made = form(self.scope(member), "the new heroes", "", *rows, is_a_batch=True)
        return Action(label="Name them", form=made)

    def _rivals_pick(self, member: Member) -> Action:
        icons = Field(
            label="Or its icons, top to bottom",
            kind="many",
            options=options(self._offered("rival", member)),
        )
        took = Field(
            label="Whom it took",
            place=1,
            before="took",
            options=options(self._offered("rival", member, 1)),
            finishes=True,
        )
        fields = [took, icons] if icons.options else [took]
        made = form(self.scope(member), "the Competitor's pick", "rival", *fields)
        return Action(label="The Competitor picks", form=made)

    def actions(self, member: Member) -> dict[str, Action | None]:
        fight = self._fight(member) if self._offered("fight", member) else None
        return {"sell": self._sale(member), "fight": fight}

    def main(self, member: Member) -> Sequence[str]:
        return ("sell", "hero", "wound")

    def dues(self) -> Iterator[Due]:
        player = self.table.seats[0]
        text, actions = self._step(player)
        yield Due(player=player.id, text=text, actions=actions)

    def _step(self, player: Member) -> tuple[str, list[Action]]:
        now, scope = self.table.round, self.scope(player)

        def forms(*names: str) -> list[Action]:
            verbs = (self.verbs[name] for name in names)
            return [
                action_for(one, scope) for one in verbs if one.offered is None or one.offered(scope)
            ]

        if now.survivors is not None:
            return "The adventure is over.", [
                one_tap(scope, "Next round", "storage"),
                *forms("upgrade", "hire", "reward"),
            ]
        if len(now.fought) >= HEROES_A_SHOP:
            if now.rival:
                gone = [
                    one_tap(scope, titled(one), f"adventure discard {in_quotes(one)}")
                    for one in now.rival
                ]
                return "Which of the Competitor's heroes is gone?", gone
            return "Both heroes have fought.", [one_tap(scope, "End the adventure", "adventure")]
        is_picking = now.lead is not None and not now.fought
        if is_picking and (picks := self._picks(player)):
            return picks
        if now.lead is None and not (now.fought or now.shop):
            return "Set out the display, or just keep score.", [
                *forms("display"),
                self._fight(player),
            ]
        return f"Sell, then {counted(HEROES_A_SHOP - len(now.fought), 'fight')}.", [
            self._fight(player)
        ]

    def _picks(self, player: Member) -> tuple[str, list[Action]] | None:
        table, now, scope = self.table, self.table.round, self.scope(player)
        if min(len(now.invited), len(now.rival)) >= HEROES_A_SHOP:
            return None
        if len(table.heroes) < HEROES_ON_THE_TABLE or not table.available:
            return "Name the heroes on the table.", [
                self._new_heroes(player),
                self._fight(player),
            ]
        own = [
            one_tap(scope, f"Invite {one}", f"invite {in_quotes(one)}") for one in table.available
        ]
        rival = self._rivals_pick(player)
        if len(table.available) == 1:
            rival = one_tap(scope, f"It takes {table.available[0]}", "rival")
        is_rivals = rival_picks_next(table)
        if is_rivals is None:
            return "A tie: settle who picks first.", [*own, rival]
        return ("The Competitor picks.", [rival]) if is_rivals else ("Your pick.", own)
