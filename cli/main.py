"""The `honor` command."""

import gc
import io
import os
import sys


def main() -> None:
    # Most commands are over in a moment, and collecting while they import costs a third of that.
    gc.disable()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        from cli.app import create_app

        # On Windows, Typer would expand the * and ~ and %NAME% in a note.
        create_app(next(iter(sys.argv[1:]), None))(prog_name="honor", windows_expand_args=False)
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        if os.environ.get("HONOR_DEBUG"):
            raise
        print(
            f"Honorbook met something that it did not expect: {error!a:.300}\n"
            "Nothing was half written. Check the log with honor verify, and please report this. "
            "HONOR_DEBUG=1 shows the details.",
            file=sys.stderr,
        )
        sys.exit(2)
    finally:
        gc.freeze()  # Spares the interpreter's last collection.
