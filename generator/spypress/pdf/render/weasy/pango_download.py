"""Pango and all that it needs, from conda-forge into a folder. Nothing else uses the network."""

import asyncio
import re
from collections.abc import Callable
from pathlib import Path

from rattler import Client, Gateway, RepoDataRecord, VirtualPackage, exceptions, install, solve
from rattler.install import InstallerReporter
from rattler.networking import RetryMiddleware

from spypress.base.problems import NOWHERE, Refusal
from spypress.pdf.render.weasy.pango import system_line

CHANNEL = "conda-forge"
WANTED = "pango >=1.50"
MOST_SECONDS_A_FILE = 900
MEGABYTE = 1_000_000
Progress = Callable[[str, int, int], None]

_FAILURES = (
    exceptions.DetectVirtualPackageError,
    exceptions.FetchRepoDataError,
    exceptions.GatewayError,
    exceptions.InstallerError,
    exceptions.IoError,
    exceptions.SolverError,
)
# rattler tells causes apart only in its words. The first that matches wins.
_HINTS = {
    "no space left|not enough space|quota": "free 400 MB on the disk, and try again",
    "denied|read-only": "set SPYPRESS_DATA to a folder that you may write in",
    "certificate|unknownissuer": "check the computer's date, or try a network with no filter",
    "hash|checksum|mismatch": "the download was damaged on its way, so try again",
    "status|http (client|server) error": "the server refused; try later, or on another network",
    "connect|dns|timed out|sending request|body": "check your connection, and try again",
}


def download(folder: Path, cache: Path, progress: Progress) -> None:
    """Fetch a copy of Pango.

    What has arrived stays in `cache`, so that a second try need not fetch it again.
    """
    try:
        asyncio.run(_download(folder, cache, progress))
    except _FAILURES as error:
        # Each cause tends to repeat the one after it.
        causes = [line.removeprefix("Caused by: ") for line in str(error).strip().splitlines()]
        said = ": ".join(dict.fromkeys(map(str.strip, causes)))
        hints = (hint for words, hint in _HINTS.items() if re.search(words, said, re.I))
        hint = next(hints, f"try again, or {system_line()}")
        if isinstance(error, exceptions.SolverError):
            hint = f"{CHANNEL} has none for this computer, so {system_line()}"
        raise Refusal("setup-failed", NOWHERE, f"Pango was not fetched: {said}", hint) from None


async def _download(folder: Path, cache: Path, progress: Progress) -> None:
    # The default client would also search the user's keychain, which makes a Mac ask questions.
    client = Client([RetryMiddleware()], timeout=MOST_SECONDS_A_FILE)
    progress("Looking for Pango", 0, 2)
    records = await solve(
        [CHANNEL],
        [WANTED],
        Gateway(cache / "index", client=client),
        virtual_packages=VirtualPackage.detect(),
    )
    meter = _Meter(records)  # type: ignore[abstract]  # the other methods are meant to be empty
    installing = asyncio.ensure_future(
        install(records, folder, cache, execute_link_scripts=False, client=client, reporter=meter)
    )
    # The meter is fed on rattler's threads, but our caller hears of it on their own.
    while not installing.done():
        await asyncio.wait([installing], timeout=0.1)
        progress("megabytes of Pango", *meter.megabytes())
    installing.result()


class _Meter(InstallerReporter):
    """Counts the bytes that have come. rattler hands back whichever number we give a package."""

    def __init__(self, records: list[RepoDataRecord]) -> None:
        self._names = [record.name.normalized for record in records]
        self._sizes = [record.size or 0 for record in records]
        self._arrived = [0] * len(records)

    def megabytes(self) -> tuple[int, int]:
        return sum(self._arrived) // MEGABYTE, sum(self._sizes) // MEGABYTE

    def on_populate_cache_start(self, operation: int, package_name: str) -> int:
        return self._names.index(package_name)

    def on_download_start(self, cache_entry: int) -> int:
        return cache_entry

    def on_download_progress(self, download_idx: int, progress: int, total: int | None) -> None:
        self._arrived[download_idx] = progress

    def on_populate_cache_complete(self, cache_entry: int) -> None:
        self._arrived[cache_entry] = self._sizes[cache_entry]
