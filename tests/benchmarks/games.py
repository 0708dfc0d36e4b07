"""Long games to measure with."""

from random import Random

PLAYERS = ["Ann", "Bob", "Cy", "Di"]


def long_game(events, corrections=0.0, far=0.01, seed=1):
    """A Bargain Hunter transcript that breaks no rule and never ends. As at a table, most
    corrections name one of the last few payments, and the share `far` reach anywhere."""
    random = Random(seed)
    lines = ["game bargain-hunter", f"players {', '.join(PLAYERS)}", "option cash=1000000"]
    payments = []
    for number in range(2, events + 1):
        who, other = PLAYERS[number % 4], PLAYERS[(number + 1) % 4]
        spin, amount = random.randint(1, 8), random.randint(1, 400)
        payment = f"{who} pay {amount} to {other}"
        if payments and random.random() < corrections:
            reach = len(payments) if random.random() < far else min(5, len(payments))
            target = payments.pop(-1 - random.randrange(reach))
            forms = [f"void {target}", f"amend {target} {payment}", f"insert {target} {payment}"]
            lines.append(random.choice(forms))
            continue
        moves = [f"{who} spin {spin}", f"{who} payday", f"{who} penalty doctor {spin}", payment]
        lines.append(random.choice(moves))
        if lines[-1] == payment:
            payments.append(number)
    return "\n".join(lines) + "\n"
