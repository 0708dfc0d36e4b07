"""What hledger makes of an exported journal."""

import csv
import io
import os
import shutil
import subprocess
from decimal import Decimal
from string import ascii_lowercase

import pytest


def hledger_balances(honor):
    if not shutil.which("hledger"):
        (pytest.fail if os.environ.get("NO_SKIPS") else pytest.skip)("hledger is not on the PATH")
    honor("export --output game.journal")
    command = ["hledger", "-f", "game.journal", "balance", "--flat", "--empty", "-O", "csv"]
    result = subprocess.run(
        command, capture_output=True, check=True, env=os.environ | {"LC_ALL": "C.UTF-8"}
    )
    rows = csv.reader(io.StringIO(result.stdout.decode()))
    return {name: Decimal(amount.strip(f"$ {ascii_lowercase}")) for name, amount in list(rows)[1:]}
