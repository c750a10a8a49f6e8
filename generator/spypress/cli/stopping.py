"""Make every polite request to stop act as Ctrl-C does."""

import signal
import time

# Windows has SIGBREAK and no SIGHUP. Its SIGTERM is a hard kill, which the next run puts right.
_STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
# A stop often comes twice, to the process and to its group. The second must not end the tidying.
TIDYING_SECONDS = 2


def stop_as_on_ctrl_c() -> None:
    deaf_until = 0.0

    def interrupt(number: int, frame: object) -> None:
        nonlocal deaf_until
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + TIDYING_SECONDS
            raise KeyboardInterrupt

    for number in signal.Signals:
        # What the caller chose to ignore, as nohup does, stays ignored.
        if number.name in _STOPS and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, interrupt)
