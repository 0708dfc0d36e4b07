"""Home Improvement on the page: job cards with their supplies, the deal, and the clock."""

from collections.abc import Iterator, Sequence

from ledger.engine.forms import action_for, form, one_tap, options
from ledger.engine.layout import PageLayout
from ledger.games.home_improvement.stores import share
from ledger.games.home_improvement.table import EQUITY, HomeTable, JobCard, Supply
from ledger.language.arguments import Scope
from ledger.language.lines import in_quotes, spell
from ledger.members import Member
from ledger.text import counted, titled
from schemas.base import Time
from schemas.forms import Action, Clock, Due, Field, Option, Panel, Summary, Tile

_SUPPLY_ROW = (
    Field(label="Supply", entry="text", is_required=True),
    Field(label="Price", entry="whole", is_required=True),
    Field(label="Store", entry="text", before="at"),
    Field(label="", kind="many", options=[Option(label="Rental", words="rental")]),
)
_BY_EQUITY = ("equity", "empty-hand")


class HomePage(PageLayout[HomeTable]):
    def summary(self, member: Member) -> Summary:
        table, options_ = self.table, self.table.rules.options
        equity, done = EQUITY.of(table, member), table.home(member.id).done
        details, progress = [f"equity {table.money(equity)}"], None
        if options_.win in _BY_EQUITY:
            progress = min(100, 100 * equity // max(1, options_.goal))
        else:
            details.append(f"{counted(done, 'job')} done")
        warnings = ["At Work"] if member.id in table.work else []
        return Summary(
            figure=table.money(table.cash(member)),
            details=details,
            warnings=warnings,
            progress=progress,
        )

    def panels(self, member: Member) -> Iterator[Panel]:
        table, jobs = self.table, self.table.home(member.id).jobs
        goal = table.rules.options.goal
        if table.rules.options.win in _BY_EQUITY:
            equity = table.money(EQUITY.of(table, member))
            yield Panel(
                title=f"{member.purse_name}'s equity",
                aside=f"{equity}, to beat {table.money(goal)}",
            )
        yield from (self._job(member, job) for job in jobs)
        if stores := list(self._stores(member)):
            yield Panel(title="Buy all here", tiles=stores)

    def _job(self, member: Member, job: JobCard) -> Panel:
        scope, given = self.scope(member), {"job": job.name}
        names = {
            "open": ("finish", "fail", "fiasco"),
            "fiasco": ("contract",),
            "contracted": ("finish",),
        }[job.state]
        ready = () if job.lacking and job.state == "open" else names
        actions = [
            action_for(self.verbs[name], scope, given, f"{titled(name)} {job.name}")
            for name in ready
        ]
        if not job.checked:
            actions.append(action_for(self.verbs["buy"], scope, given, "Buy a supply"))
        state = {"open": "", "fiasco": "a fiasco · ", "contracted": "contracted · "}[job.state]
        return Panel(
            title=titled(job.name) + (f", in the {job.room}" if job.room else ""),
            aside=f"{state}worth {self.table.money(job.equity)}",
            tiles=[self._supply(scope, job, one) for one in job.supplies],
            actions=[self._with_its_rating(one, job) for one in actions],
        )

    def _with_its_rating(self, action: Action, job: JobCard) -> Action:
        """The verb lets it be left out, but only for a contracted job."""
        assert action.form is not None
        ratings = [one for one in action.form.fields if one.label == "Rating"]
        last = [
            one.model_copy(update={"is_required": True, "finishes": True, "entry": None})
            for one in ratings
            if job.state == "open"
        ]
        fields = [*(one for one in action.form.fields if one not in ratings), *last]
        return action.model_copy(update={"form": action.form.model_copy(update={"fields": fields})})

    def _supply(self, scope: Scope, job: JobCard, supply: Supply) -> Tile:
        table, need = self.table, supply.need
        detail = " · ".join(
            filter(None, (table.money(need.price), "rental" if need.rental else need.store))
        )
        if supply.held:
            return Tile(label=titled(need.name), is_done=True)
        ways = [
            (
                (
                    f"{'K & B' if need.rental else titled(need.store or 'its own store')} · "
                    f"{table.money(need.price)}"
                ),
                "",
            )
        ]
        if not need.rental:
            stores = table.rules.stores.items()
            ways += (
                (
                    f"{titled(name)} · {table.money(share(need.price, one.percent))}",
                    f"at {spell(name)}",
                )
                for name, one in stores
            )
            garage = table.money(share(need.price, table.rules.options.garage_sale))
            others = (one for one in table.playing if one.purse != scope.player.purse)
            ways += (
                (f"{one.name}'s garage sale · {garage}", f"from {in_quotes(one.name)}")
                for one in others
            )
        verb = "rent" if need.rental else "buy"
        where = Field(label="Where", options=options(ways), is_required=True, finishes=True)
        made = form(
            scope,
            f"{verb} {need.name} for {job.name}",
            f"{verb} {in_quotes(need.name)} for {in_quotes(job.name)}",
            where,
        )
        return Tile(
            label=titled(need.name), detail=detail, action=Action(label=need.name, form=made)
        )

    def _stores(self, member: Member) -> Iterator[Tile]:
        table, totals = self.table, dict[str, list[int]]()
        needs = [one for job in table.home(member.id).jobs for one in job.lacking if not one.rental]
        for need in needs:
            if need.store:
                totals.setdefault(need.store, []).append(need.price)
        for name, store in table.rules.stores.items():
            if not store.one_a_turn:
                totals[name] = [share(need.price, store.percent) for need in needs]
        for name, prices in totals.items():
            if prices[1:]:
                detail = f"{len(prices)} for {table.money(sum(prices))}"
                made = form(
                    self.scope(member), f"buy {detail} at {name}", f"buy all at {in_quotes(name)}"
                )
                yield Tile(label=titled(name), detail=detail, action=Action(label=name, form=made))

    def actions(self, member: Member) -> dict[str, Action | None]:
        scope = self.scope(member)
        ways = [
            ("Passed it", ""),
            ("Landed on it", "landed"),
            ("Landed, and invests it", "landed invest"),
        ]
        payday = Field(label="", options=options(ways), is_required=True, finishes=True)
        return {
            "job": self._new_job(member, "New job"),
            "payday": Action(label="Payday", form=form(scope, "Payday", "payday", payday)),
            **dict.fromkeys(("finish", "fail", "fiasco", "contract"), None),
        }

    def _new_job(self, member: Member, label: str) -> Action:
        scope = self.scope(member)
        listed_jobs = [
            one_tap(scope, titled(name), f"job {in_quotes(name)}") for name in self.table.rules.jobs
        ]
        fields = (
            Field(label="The job", entry="text", is_required=True),
            Field(label="Equity", entry="whole", is_required=True),
            Field(label="Room", entry="text", before="in", is_rare=True),
            Field(
                label="Supplies",
                kind="rows",
                before="needs",
                parts=_SUPPLY_ROW,
                hint="Add a supply",
            ),
        )
        return Action(
            label=label,
            form=form(scope, "a job card", "job", *fields, others=listed_jobs, recalls="job"),
        )

    def main(self, member: Member) -> Sequence[str]:
        return ("payday", "job", "mortgage", "ask-al")

    def dues(self) -> Iterator[Due]:
        table, rules = self.table, self.table.rules.options
        waiting = (
            one
            for one in table.sides
            if one.id in table.dealing and table.home(one.id).taken < table.dealt(one)
        )
        if player := next(waiting, None):
            text = (
                f"{player.purse_name}'s dealt cards: {table.home(player.id).taken} of "
                f"{table.dealt(player)} entered."
            )
            yield Due(
                player=player.id,
                text=text,
                actions=[self._new_job(player, f"Enter a card for {player.purse_name}")],
            )
        for player in table.playing:
            if player.id in table.work:
                turns = (
                    f": {counted(table.work[player.id], 'turn')} left, or doubles"
                    if table.tracks_turns
                    else ""
                )
                yield Due(
                    player=player.id, text=f"{player.name} is at Work{turns}.", is_urgent=True
                )
            if (
                rules.win in _BY_EQUITY
                and EQUITY.of(table, player) > rules.goal
                and player.id == player.purse
            ):
                hand = " with no job in hand" if rules.win == "empty-hand" else ""
                payday = self.actions(player)["payday"]
                yield Due(
                    player=player.id,
                    text=f"{player.purse_name} is past the goal. A Payday{hand} wins.",
                    actions=[payday] if payday else [],
                )

    def clock(self, now: Time) -> Clock | None:
        seconds = self.table.seconds_left(now)
        return (
            None
            if seconds is None
            else Clock(seconds_left=seconds, is_running=self.table.timer.paused_at is None)
        )
