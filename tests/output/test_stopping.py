"""Real processes, stopped while their workers are busy."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

# Two tasks that never end. The workers hold the pipe, so it closes only when they too have gone.
BUSY = """
import os, sys, threading
from spypress.base.problems import Problems
from spypress.cli.stopping import stop_as_on_ctrl_c
from spypress.pdf import workers
workers._workers = lambda tasks: 2
workers.engine.weasyprint = lambda: None
def task():
    os.write(1, b"busy\\n")
    threading.Event().wait()
stop_as_on_ctrl_c()
try:
    with workers.run_in_workers([task, task], Problems()) as results:
        list(results)
except KeyboardInterrupt:
    sys.exit(130)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="there are workers only on Linux")
@pytest.mark.parametrize(
    ("name", "to_group", "code"),
    [
        ("SIGTERM", False, 130),
        ("SIGTERM", True, 130),
        ("SIGHUP", True, 130),
        ("SIGKILL", False, -9),
    ],
)
def test_no_worker_or_temporary_file_is_left(name, to_group, code):
    (scratch := Path("scratch").absolute()).mkdir()
    process = subprocess.Popen(
        [sys.executable, "-c", BUSY],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | {"TMPDIR": str(scratch)},
        start_new_session=True,
        # Under nohup it would be inherited as ignored.
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    )
    assert [process.stdout.readline() for _ in range(2)] == [b"busy\n"] * 2
    (os.killpg if to_group else os.kill)(process.pid, signal.Signals[name])
    try:
        said, _ = process.communicate(timeout=60)
    except subprocess.TimeoutExpired:
        os.killpg(process.pid, signal.SIGKILL)
        raise
    assert (process.returncode, said, list(scratch.iterdir())) == (code, b"", [])


DROPPED = """
import signal, sys, time
from spypress.cli.stopping import stop_as_on_ctrl_c
class Finalised:
    def __del__(self):
        signal.raise_signal(signal.SIGTERM)
stop_as_on_ctrl_c()
try:
    Finalised()
    for _ in range(500):
        time.sleep(0.01)
except KeyboardInterrupt:
    sys.exit(130)
"""


def test_a_stop_that_python_drops_comes_again():
    done = subprocess.run([sys.executable, "-c", DROPPED], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")
