"""Taking a job, and how it turns out."""

from dataclasses import replace
from typing import Any

from ledger.engine.turn_rules import check_own_turn
from ledger.errors import InputError
from ledger.games.common.verbs import check_face
from ledger.games.home_improvement import words
from ledger.games.home_improvement.arguments import JOB, NEEDS, job_names
from ledger.games.home_improvement.table import (
    EQUITY,
    HomeDraft,
    HomeTable,
    HomeTrait,
    JobCard,
    Supply,
)
from ledger.language.arguments import AMOUNT, Label, Number, Scope
from ledger.language.lines import spell
from ledger.language.names import names_of
from ledger.language.verbs import Arg, Trait, Verb
from ledger.text import counted, fold, listed, quoted
from schemas.events import Event
from schemas.games.home_improvement import Attempt, Contract, Discard, Fail, Fiasco, Finish, Job

_CARDS = "Home Improvement Cards"
_COMPLETING = "Completing a Home Improvement Card"
K_AND_B = "K & B Construction"


def _resolve_job(scope: Scope, values: dict[str, Any]) -> None:
    """A job that the rule file lists needs only its name."""
    table: HomeTable = scope.table
    listed_jobs = names_of(tuple(table.rules.jobs))
    name = values["job"] if "equity" in values else listed_jobs.completed(values["job"])
    if known := listed_jobs.get(name):
        name, card = known, table.rules.jobs[known]
        for key, value in (("equity", card.equity), ("room", card.room), ("needs", card.needs)):
            values.setdefault(key, value)
    elif "equity" not in values:
        raise InputError(
            f"The job {quoted(name)} needs its equity, as in: "
            + table.line(scope.player, f"job {spell(name)} 4000")
            + '. Put a name that holds "in" in quotes.' * ("room" in values)
        )
    values["job"] = job_names(table, scope.player.id).get(name) or name


def decide_job(draft: HomeDraft, move: Job) -> None:
    table, player = draft.table, draft.player
    home, options, dealt = table.home(player.id), table.rules.options, table.dealt(player)
    if player.id not in table.dealing or home.taken >= dealt:
        check_own_turn(draft, "Movement")
    most = options.hand_limit * len(table.partners(player))
    if options.win == "dealt-jobs":
        if home.taken >= dealt:
            message = f"{player.name} has had all {counted(dealt, 'job')} of the deal."
            draft.breach("extra-job", "Variations", message)
    elif len(home.jobs) >= most:
        message = f"{player.name} holds {counted(len(home.jobs), 'job')}, and {most} is the most."
        draft.breach("hand-limit", _CARDS, message)
    if table.find_job(player.id, move.job):
        message = f"{player.name} holds a job {move.job} already. The name will mean the older."
        draft.doubt("second-job", _CARDS, message).hint("To take it back:", "undo")
    needs = f", which needs {listed(need.name for need in move.needs)}" if move.needs else ""
    draft.say(f"{player.name} took the job {move.job}, worth {draft.money(move.equity)}{needs}")


def evolve_job(table: HomeTable, move: Job, event: Event) -> None:
    home, supplies = table.home(move.player), [Supply(need) for need in move.needs]
    home.jobs.append(JobCard(move.job, move.equity, move.room, supplies, bool(supplies)))
    home.taken += 1
    table.seen.update((fold(need.name), need) for need in move.needs)


def decide_discard(draft: HomeDraft, move: Discard) -> None:
    draft.table.job(draft.player, move.job)
    if draft.table.rules.options.win == "dealt-jobs":
        message = f"Without {move.job}, {draft.name} cannot finish all the dealt jobs."
        draft.doubt("dealt-job-discarded", "Variations", message)
    draft.say(f"{draft.name} discarded {move.job}")


def evolve_discard(table: HomeTable, move: Discard | Attempt, event: Event) -> None:
    if job := table.find_job(move.player, move.job):
        table.home(move.player).jobs.remove(job)


def _check_attempt(draft: HomeDraft, move: Attempt) -> JobCard:
    job = draft.table.job(draft.player, move.job)
    if move.rating is not None:
        check_face(draft, move.rating, draft.table.rules.ratings, "rating", _COMPLETING)
    elif job.state == "open":
        example = draft.line(f"{move.verb} {spell(job.name)} 3")
        raise InputError(f"The job needs the rating that was drawn, as in: {example}")
    if job.state == "fiasco":
        message = f"{job.name} was a fiasco, and must be contracted out first."
        draft.breach("not-contracted", K_AND_B, message).hint(
            "With its cost:", draft.line(f"contract {spell(job.name)} AMOUNT")
        )
    elif job.lacking:
        message = f"{job.name} still lacks {listed(need.name for need in job.lacking)}."
        draft.breach("missing-supplies", _COMPLETING, message)
    return job


def decide_finish(draft: HomeDraft, move: Finish) -> None:
    job = _check_attempt(draft, move)
    equity = job.equity if move.equity is None else move.equity
    EQUITY.give(draft, equity, job.name)
    draft.say(f"{draft.name} finished {job.name}, for {draft.money(equity)} in equity")


def evolve_finish(table: HomeTable, move: Finish, event: Event) -> None:
    evolve_discard(table, move, event)
    table.home(move.player).done += 1
    table.see_if_won(table.member(move.player), at_payday=False)


def decide_fail(draft: HomeDraft, move: Fail) -> None:
    _check_attempt(draft, move)
    draft.say(f"{draft.name} failed at {move.job}, and its supplies are gone")


def evolve_fail(table: HomeTable, move: Fail, event: Event) -> None:
    if table.rules.options.win != "dealt-jobs":
        evolve_discard(table, move, event)
    elif job := table.find_job(move.player, move.job):
        job.supplies = [Supply(supply.need) for supply in job.supplies if job.checked]
        job.state = "open"


def decide_fiasco(draft: HomeDraft, move: Fiasco) -> None:
    _check_attempt(draft, move)
    draft.say(f"{draft.name} made a fiasco of {move.job}, which must now be contracted out")


def decide_contract(draft: HomeDraft, move: Contract) -> None:
    job = draft.table.job(draft.player, move.job)
    if job.state != "fiasco":
        why = "is contracted already" if job.state == "contracted" else "has had no fiasco"
        draft.breach("no-fiasco", K_AND_B, f"{job.name} {why}.")
    draft.pay(move.amount, job.name, K_AND_B)
    draft.say(f"{draft.name} contracted {job.name} out to K & B")


def evolve_state(table: HomeTable, move: Fiasco | Contract, event: Event) -> None:
    if job := table.find_job(move.player, move.job):
        job.state = "fiasco" if isinstance(move, Fiasco) else "contracted"


def _job_in(*states: str) -> Arg:
    """Offers the jobs in those states that lack nothing."""

    def offers(scope: Scope) -> list[str]:
        jobs: list[JobCard] = scope.table.home(scope.player.id).jobs
        return [
            job.name
            for job in jobs
            if job.state in states and (job.state == "fiasco" or not job.lacking)
        ]

    return Arg("job", JOB, offers=offers)


def _ratings(scope: Scope) -> range:
    job = scope.table.find_job(scope.player.id, scope.values.get("job", ""))
    low, high = scope.table.rules.ratings
    return range(low, min(high, low + 11) + 1) if job and job.state == "open" else range(0)


_RATING = Arg("rating", Number("RATING"), offers=_ratings)

VERBS = [
    Verb(
        Job,
        (
            Arg("job", Label("JOB", number="last"), offers=lambda scope: scope.table.rules.jobs),
            Arg("equity", Number("EQUITY"), optional=True),
            Arg("room", Label("ROOM"), "in"),
            Arg("needs", NEEDS, "needs"),
        ),
        "Takes a card worth that equity. Without needs, its supplies are not checked.",
        "ann job deck 4000 in patio needs saw 120, lumber 300 at lumberyard, mixer 80 rental",
        decide_job,
        evolve_job,
        rule=_CARDS,
        traits=(Trait.OWN_TIMING, Trait.RECALLED),
        resolve=_resolve_job,
        everyday=words.JOB,
    ),
    Verb(
        Finish,
        (
            _job_in("open", "contracted"),
            replace(_RATING, optional=True),
            Arg("equity", AMOUNT, "equity"),
        ),
        "Adds the card's equity, or what the rating says. A contracted job needs no rating.",
        "ann finish deck 3",
        decide_finish,
        evolve_finish,
        rule=_COMPLETING,
        traits=(HomeTrait.BARRED_AT_WORK,),
        aliases=("finished",),
        everyday=words.FINISH,
    ),
    Verb(
        Fail,
        (_job_in("open"), _RATING),
        "No equity. The card and its supplies go.",
        "ann fail deck 2",
        decide_fail,
        evolve_fail,
        rule=_COMPLETING,
        traits=(HomeTrait.BARRED_AT_WORK,),
        everyday=words.FAIL,
    ),
    Verb(
        Fiasco,
        (_job_in("open"), _RATING),
        "The card stays, and cannot be finished until it is contracted.",
        "ann fiasco deck 1",
        decide_fiasco,
        evolve_state,
        rule=K_AND_B,
        traits=(HomeTrait.BARRED_AT_WORK,),
        everyday=words.FIASCO,
    ),
    Verb(
        Contract,
        (_job_in("fiasco"), Arg("amount", AMOUNT)),
        "Pays K & B to put a fiasco right. Then finish it, with no rating.",
        "ann contract deck 800",
        decide_contract,
        evolve_state,
        rule=K_AND_B,
        traits=(HomeTrait.BARRED_AT_WORK,),
        label="Contract it out",
        everyday=words.CONTRACT,
    ),
    Verb(
        Discard,
        (Arg("job", JOB),),
        "Returns the card. Its supplies are erased.",
        "ann discard deck",
        decide_discard,
        evolve_discard,
        rule=_CARDS,
        label="Discard a job",
        everyday=words.DISCARD,
    ),
]
