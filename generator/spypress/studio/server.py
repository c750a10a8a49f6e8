"""Serve the studio for one folder, listening on this computer alone."""

import errno
import logging
import os
import socket
from pathlib import Path

from waitress.server import create_server

from spypress.base.problems import NOWHERE, Place, Refusal
from spypress.base.reach import shown
from spypress.editing.long_jobs import LongJobs
from spypress.editing.workspace import JobThread
from spypress.studio.app import create_app
from spypress.studio.guard import MOST_UPLOAD_BYTES

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(1963, 1983)


class Studio:
    def __init__(self, folder: Path, port: int | None) -> None:
        listener = listen(port)
        try:
            _enter(folder)
        except Refusal:
            listener.close()
            raise
        self.address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        self._thread, self._jobs = JobThread(), LongJobs()
        # Requests are meant to queue: there is one press.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        # Buffers this large stay in memory, so nothing of the user's lands in a temporary folder.
        room = 4 * MOST_UPLOAD_BYTES
        self._server = create_server(
            create_app(self._thread, self._jobs),
            sockets=[listener],
            threads=8,
            max_request_body_size=room,
            inbuf_overflow=room,
            outbuf_overflow=room,
        )

    def serve(self) -> None:
        """Serve until Ctrl-C. A save that is under way is finished first."""
        self._thread.warm_up()
        try:
            self._server.run()
        finally:
            self._jobs.close()
            self._thread.close()


def _enter(folder: Path) -> None:
    """Make this the current folder.

    Jobs may read under the current folder, so standing in this one confines them to it.
    """
    place = Place(shown(folder))
    try:
        folder.mkdir(exist_ok=True)
        os.chdir(folder)
    except FileExistsError:
        raise Refusal(
            "wrong-file-type", place, "this is a file", "name the folder that holds it"
        ) from None
    except OSError as error:
        message = f"this folder cannot be opened: {error.strerror}"
        raise Refusal(
            "unreadable-file", place, message, "check its name, and that you may open it"
        ) from None


def listen(port: int | None) -> socket.socket:
    for candidate in [*USUAL_PORTS, 0] if port is None else [port]:
        try:
            return socket.create_server((LOOPBACK, candidate))
        except OSError as error:
            busy = error.errno == errno.EADDRINUSE
            why = "is in use by another program" if busy else f"cannot be opened: {error.strerror}"
    hint = "choose another with --port, or leave --port out to take a free one"
    raise Refusal("port-unusable", NOWHERE, f"port {candidate} {why}", hint)
