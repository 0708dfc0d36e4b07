"""Scores: one at a time and by category, or a round at once."""

from ledger.errors import InputError
from ledger.games.open.score_arguments import CategoryName, Points, RoundScores
from ledger.games.open.table import Category, OpenDraft, OpenTable, is_in_points
from ledger.games.open.words import scoring
from ledger.language.arguments import Scope
from ledger.language.verbs import Arg, Subject, Timing, Trait, Verb
from ledger.members import BANK, CASH
from ledger.text import fold, listed
from schemas.base import MemberId
from schemas.documents import BOOKKEEPING
from schemas.events import Event
from schemas.games.open import OpenRules, Round, Score


def decide_score(draft: OpenDraft, move: Score) -> None:
    scored = draft.table.scored
    scored.move(draft, BANK, draft.player, move.amount, move.reason or "score")
    category = f" for {move.reason}" if move.reason else ""
    amount = scored.amount(draft.table, move.amount)
    draft.say(f"{draft.player.purse_name} scored {amount}{category}", with_every_amount=True)


def evolve_score(table: OpenTable, move: Score, event: Event) -> None:
    table.has_scored = True
    if move.reason:
        scores = table.categories.setdefault(fold(move.reason), Category(move.reason)).scores
        purse = table.member(move.player).purse
        scores[purse] = scores.get(purse, 0) + move.amount


def decide_round(draft: OpenDraft, move: Round) -> None:
    table = draft.table
    _check_who_scores(draft, move)
    scores = _by_purse(table, move)
    for purse, amount in scores.items():
        table.scored.move(draft, BANK, table.member(purse), amount, "round")
    total, due = sum(scores.values()), table.rules.options.round_sum
    if due not in (None, total):
        total_said, due_said = (table.scored.amount(table, one or 0) for one in (total, due))
        message = f"This round adds up to {total_said}, and a round should make {due_said}."
        draft.breach("round-sum", BOOKKEEPING, message).mend = "settle {event} waived"
    said = [f"{table.member(one).purse_name} {table.score_text(n)}" for one, n in scores.items()]
    absent = dict.fromkeys(one.purse_name for one in table.playing if one.purse not in scores)
    said += [f"{listed(absent)} sat out"] * bool(absent)
    draft.say(f"Round {table.round_count + 1}: {', '.join(said)}", with_every_amount=True)


def _check_who_scores(draft: OpenDraft, move: Round) -> None:
    named = [one.player for one in move.scores]
    for score in move.scores:
        player = draft.table.member(score.player)
        if named.count(player.id) > 1:
            raise InputError(f"{player.name} has two scores in that round. Give each player one.")
        if player.left and score.amount is not None:
            draft.breach("player-left", BOOKKEEPING, f"{player.name} has left the game.", player)
    if all(score.amount is None for score in move.scores):
        raise InputError("Nobody scores in that round. Give at least one score.")


def _by_purse(table: OpenTable, move: Round) -> dict[MemberId, int]:
    scores: dict[MemberId, int] = {}
    for score in move.scores:
        if score.amount is not None:
            purse = table.member(score.player).purse
            scores[purse] = scores.get(purse, 0) + score.amount
    return scores


def evolve_round(table: OpenTable, move: Round, event: Event) -> None:
    table.rounds.append(_by_purse(table, move))
    table.round_count += 1
    table.has_scored = True


def _categories(scope: Scope) -> list[str]:
    return [one.name for one in scope.table.categories.values()]


def _keeps_score(scope: Scope) -> bool:
    table: OpenTable = scope.table
    return is_in_points(table.rules) or table.scored.name != CASH or table.has_a_pad


def verbs(rules: OpenRules) -> list[Verb]:
    traits = (Trait.KEEPS_SCORE, Trait.YIELDS, Trait.AS_IT_HAPPENED)
    return [
        Verb(
            Score,
            (
                Arg("amount", Points("SCORE", is_signed=True)),
                Arg("reason", CategoryName("CATEGORY"), "for", offers=_categories),
            ),
            "Adds to a score, under a category if you give one. It may be negative, or a sum such "
            "as 12+7-3.",
            "ann score 12 for birds",
            decide_score,
            evolve_score,
            timing=Timing.ANY_TURN,
            traits=traits,
            aliases=("scored",),
            offered=_keeps_score,
            everyday=scoring.score(rules),
        ),
        Verb(
            Round,
            (Arg("scores", RoundScores("SCORE SCORE...")),),
            "A score each, in seat order or by name. x sits out.",
            "round ann 12, bob 7",
            decide_round,
            evolve_round,
            subject=Subject.NOBODY,
            timing=Timing.ANY_TURN,
            traits=traits,
            offered=_keeps_score,
            everyday=scoring.ROUND,
        ),
    ]
