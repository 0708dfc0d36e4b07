"""Prints how long the commands take on a long game."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.games import long_game

with tempfile.TemporaryDirectory() as folder:
    for events, corrections in ((10_000, 0), (100_000, 0), (100_000, 0.01)):
        game = Path(folder, f"{events}-{corrections}.txt")
        game.write_text(long_game(events, corrections))
        for command in (["import", game], ["show"], ["export", "scores"], ["log", "ann pay 1"]):
            began = time.perf_counter()
            line = [sys.executable, "-m", "cli", *command, "--ledger", game.with_suffix(".honor")]
            subprocess.run(line, check=True, capture_output=True)
            print(f"{game.stem:12} {command[0]:8} {time.perf_counter() - began:6.2f} s")
