"""Where the `spypress` process starts."""

import atexit
import gc
import io
import os
import sys

from spypress.base.invocation import program
from spypress.cli.stopping import stop_as_on_ctrl_c


def start() -> None:
    # A job frees little before it ends, so collecting meanwhile or at exit is wasted. Commands
    # that keep running see to it themselves.
    gc.disable()
    atexit.register(gc.freeze)
    # Otherwise pydantic reads the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a pipe in its old code page. And a name that a terminal
            # cannot show must not crash the report.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    stop_as_on_ctrl_c()
    try:
        from spypress.cli.main import main
    except KeyboardInterrupt:
        sys.exit(130)
    main(prog_name=program())
