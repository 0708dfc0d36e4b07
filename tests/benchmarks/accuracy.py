"""How often the audit finds a planted slip, and how often it doubts fair luck."""

from tests.support.luck import better_of_two, doubted
from tests.support.simulate import GAMES
from tests.support.slips import SLIPS, hit_rate

# Other seeds than the tests', and than those that the weights were chosen on.
SEEDS = range(1_000, 1_040)


def main():
    print("| slip | planted | mended by one line | with follow-ups | one line, one count |")
    print("| --- | --- | --- | --- | --- |")
    rows = []
    for kind in SLIPS:
        alone = hit_rate(GAMES, [kind], SEEDS, everyone_counts=False)[0]
        rows.append((*hit_rate(GAMES, [kind], SEEDS), alone))
        print(_row(kind, *rows[-1]), flush=True)
    print(_row("all", *map(sum, zip(*rows, strict=True))))
    print(f"\nFair games doubted: {doubted(10_000, seed=1_000)} of 10,000")
    caught = doubted(1_000, seed=1_000, turns=60, loaded=better_of_two)
    print(f"Doubted, where one player takes the better of two for 60 turns: {caught} of 1,000")


def _row(label, at_once, at_all, planted, alone):
    shares = " | ".join(f"{found / planted:.0%}" for found in (at_once, at_all, alone))
    return f"| {label} | {planted} | {shares} |"


if __name__ == "__main__":
    main()
