"""`make bench`, or `make bench ONLY="replay log"`. Each comparison runs its sides in turn."""

import sys
import tempfile
from pathlib import Path

from tests.benchmarks import commands, load, replay, words

BENCHMARKS = {
    "replay": replay.beside_eventsourcing,
    "show": commands.show_beside_hledger,
    "scaling": commands.scaling,
    "far": commands.far_corrections,
    "log": commands.log_beside_imports,
    "audit": commands.audit_beside_show,
    "counts": commands.many_counts_beside_show,
    "words": words.reading_a_line,
    "serve": load.fifty_tables,
}

with tempfile.TemporaryDirectory() as folder:
    for name in sys.argv[1:] or BENCHMARKS:
        print(f"\n{name}", flush=True)
        BENCHMARKS[name](Path(folder))
