"""How the audit does on slips planted in your own transcripts of `open` games.

python -m tests.benchmarks.real_games FILE...
"""

import sys
from collections import Counter
from pathlib import Path

from tests.support.real_slips import Transcript, slip_trials, theft_trials

# Other seeds than the tests', and than those that the weights were chosen on.
SEEDS = range(1_000, 1_050)


def main(files, seeds=SEEDS):
    transcripts = [Transcript(Path(one).read_text(encoding="utf-8")) for one in files]
    for every_round in (True, False):
        print("Counted every round" if every_round else "Counted at the end")
        for slips in (1, 2):
            trials = (slip_trials(one, seeds, slips, every_round) for one in transcripts)
            print(f"  {slips} slips:", dict(sum(trials, Counter())), flush=True)
        clear = sum(theft_trials(one, seeds, every_round) for one in transcripts)
        print(f"  cash taken, with no backed suspect: {clear} of {len(seeds) * len(files)}")


if __name__ == "__main__":
    main(sys.argv[1:])
