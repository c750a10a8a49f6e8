"""Where the `spypress` process starts."""

import atexit
import gc

from spypress.cli.invocation import program


def start() -> None:
    # A job frees little before it ends, so collecting meanwhile or at exit is wasted. Commands
    # that keep running turn the collector on again.
    gc.disable()
    atexit.register(gc.freeze)
    from spypress.cli.main import main

    main(prog_name=program())
