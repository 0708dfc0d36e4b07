"""The `honor` command."""

import gc
import io
import sys


def main() -> None:
    # Most commands are over in a moment, and collecting while they import costs a third of that.
    gc.disable()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        from cli.app import app

        app(prog_name="honor")
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        gc.freeze()  # Spares the interpreter's last collection.
