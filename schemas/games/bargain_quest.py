"""Bargain Quest, solo mode."""

from typing import Annotated, Literal

from pydantic import Field

from schemas.base import Amount, Positive
from schemas.documents import Standing, Standings
from schemas.events import Effect
from schemas.moves import Move
from schemas.rules import Options, Rules


class QuestOptions(Options):
    rival_wounds: Amount
    monster_wounds: Positive
    shop_wounds: Positive
    hit_stars: Amount
    survival_stars: Amount
    coins_a_point: Positive
    hero_points: Amount


class QuestRules(Rules):
    options: QuestOptions
    heroes: Annotated[int, Field(ge=4, le=1_000)]
    monsters: Annotated[int, Field(ge=1, le=20)]
    ratings: tuple[Amount, ...]


class Hero(Move):
    verb: Literal["hero"] = "hero"
    hero: str
    purse: Amount
    classes: tuple[str, ...] = ()


class Display(Move):
    verb: Literal["display"] = "display"
    hearts: Amount
    against: tuple[Amount, ...]


class Invite(Move):
    verb: Literal["invite"] = "invite"
    hero: str


class Rival(Move):
    verb: Literal["rival"] = "rival"
    icons: tuple[str, ...] = ()
    took: str | None = None


class Sell(Move):
    verb: Literal["sell"] = "sell"
    item: str
    price: Amount
    hero: str | None = None


class Fight(Move):
    verb: Literal["fight"] = "fight"
    hero: str
    attack: Literal["hit", "miss"]
    fate: Literal["survived", "defeated"]


class Adventure(Move):
    verb: Literal["adventure"] = "adventure"
    discard: str | None = None


class Purse(Move):
    verb: Literal["purse"] = "purse"
    hero: str
    amount: Amount


class Reward(Move):
    verb: Literal["reward"] = "reward"
    amount: Amount


class Improvement(Move):
    card: str
    price: Amount


class Upgrade(Improvement):
    verb: Literal["upgrade"] = "upgrade"


class Hire(Improvement):
    verb: Literal["hire"] = "hire"


class Dismiss(Move):
    verb: Literal["dismiss"] = "dismiss"
    card: str


class Storage(Move):
    verb: Literal["storage"] = "storage"


class Wound(Move):
    verb: Literal["wound"] = "wound"
    target: Literal["shop", "monster"] | None = None
    count: Amount | None = None


class Taken(Effect):
    """The hero that the Competitor took."""

    kind: Literal["taken"] = "taken"
    hero: str


class AdventureEnded(Effect):
    """The Competitor's wounds on the monster. Winning and losing are derived from the count."""

    kind: Literal["adventure-ended"] = "adventure-ended"
    wounds: Amount


class QuestStanding(Standing):
    stars: int
    shop_wounds: int
    rating: int | None


class QuestStandings(Standings):
    round: int
    monster_rank: int
    monster_wounds: int
    hero_deck: int
    rival_heroes: tuple[str, ...]
