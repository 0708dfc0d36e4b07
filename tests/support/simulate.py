"""Seeded games in memory: random moves, of which an honest game keeps only the clean ones."""

from ledger import rulefiles
from ledger.book.opening import Setup, open_game
from ledger.book.scribe import Entry, propose
from ledger.errors import InputError

PLAYERS = ["Ann", "Bob", "Cy"]


def hunter_move(random, table, who, other):
    rules = table.rules
    store = random.choice(list(rules.prices.values()))
    item = random.choice(list(store))
    spin, hundreds = random.randint(1, 8), 100 * random.randint(1, 4)
    card = random.choice(["off-50", "ahead-2", "hidden", "insurance", "hidden-event"])
    return random.choice(
        [f"{who} spin {spin}"] * 4
        + [f"{who} buy {item} {random.choice(store[item])}"] * 5
        + [f"{who} penalty {random.choice(list(rules.penalties))} {spin}"] * 3
        + [f"{who} payday"] * 2
        + [
            f"{who} buy {item} {random.choice(store[item])} off 50",
            f"{who} tag-sale {item} {spin}",
            f"{who} charge {hundreds} {random.choice(['', '', 'denied'])}",
            f"{who} payday repay {hundreds}",
            f"{who} collect {random.choice([100, 300, 500])} for lottery",
            f"{who} {random.choice(['draw', 'discard'])} {card}",
            random.choice(
                [
                    f"{who} lend {hundreds} to {other}",
                    f"{who} repay 100 to {other}",
                    f"{who} repay 100",
                    f"{who} sweepstakes {spin}",
                    f"{who} payday cancelled by {other}",
                    f"{who} penalty auto-repairs {spin} insured",
                    f"{who} rich-uncle",
                    f"{who} use ahead-2",
                    f"{who} lose-turn",
                    f"{who} pass",
                    f"{who} sale pet",
                    "interest-due",
                ]
            ),
        ]
    )


MOVES = {"bargain-hunter": hunter_move}
GAMES = list(MOVES)


def new_book(rules, options=(), players=PLAYERS):
    ruleset = rulefiles.load(rules)
    return open_game(Setup(ruleset, players[: ruleset.rules.players[1]], options), "test")


def plausible_move(random, book):
    names = [player.name for player in book.table.seats]
    who, other = random.sample(names, 2) if len(names) > 1 else names * 2
    return MOVES[book.game.name](random, book.table, who, other)


def wild_move(random, book):
    """Anything that the language allows, corrections included."""
    who, other = (random.choice(book.table.seats).name for _ in range(2))
    event, amount = random.randint(1, book.last), random.randint(0, 1500)
    move = plausible_move(random, book)
    odd = [
        f"{who} pay {amount} to {random.choice([other, 'each'])}",
        f"{who} collect {amount} from {random.choice([other, 'each'])}",
        f"{who} count {amount} {random.choice(['', 'adjust'])}",
        f"{move} {random.choice(['paid', 'got'])} {amount}",
        random.choice(
            [
                f"join New{book.last}",
                f"{who} leave",
                f"{who} rename Name{book.last}",
                f"turn {who}",
                f"seats {', '.join(player.name for player in reversed(book.table.seats))}",
                f"option track={random.choice(['turns', 'money'])}",
                "note hello",
            ]
        ),
    ]
    corrections = [
        "undo",
        f"void {event}",
        f"amend {event}",
        f"amend {event} {move}",
        f"insert {event} {move}",
    ]
    return random.choice(random.choices([[move], odd, corrections], [6, 2, 2])[0])


def attempt(book, line, anyway=True):
    """The event that the line made, or None."""
    try:
        proposal = propose(book, Entry(line, anyway=anyway))
        if not anyway and proposal.draft and proposal.draft.faults:
            return None
        book.append(proposal.event)
    except InputError:
        return None
    return proposal.event


def wild_game(random, rules, moves):
    book = new_book(rules)
    for _ in range(moves):
        attempt(book, wild_move(random, book))
    return book


def honest_moves(random, book, count):
    """Plays up to `count` moves that raise nothing, and returns them."""
    lines = []
    for _ in range(count * 30):
        if len(lines) == count or book.table.over:
            break
        line = plausible_move(random, book)
        if attempt(book, line, anyway=False):
            lines.append(line)
    return lines
