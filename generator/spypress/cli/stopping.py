"""Make every polite request to stop act as Ctrl-C does."""

import signal
import sys
import time
from _thread import interrupt_main
from threading import Timer

# Windows has SIGBREAK and no SIGHUP. Its SIGTERM is a hard kill, which the next run puts right.
_STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
# A stop often comes twice, to the process and to its group. The second must not end the tidying.
TIDYING_SECONDS = 2
ASK_AGAIN_SECONDS = 0.05


def stop_as_on_ctrl_c() -> None:
    deaf_until, last = 0.0, 0

    def interrupt(number: int, frame: object) -> None:
        nonlocal deaf_until, last
        if time.monotonic() >= deaf_until:
            deaf_until, last = time.monotonic() + TIDYING_SECONDS, number
            raise KeyboardInterrupt

    def ask_again(lost: "sys.UnraisableHookArgs") -> None:
        """Python drops what is raised while it finalises an object, as it does in every import."""
        nonlocal deaf_until
        if isinstance(lost.exc_value, KeyboardInterrupt):
            deaf_until = 0
            Timer(ASK_AGAIN_SECONDS, interrupt_main, [last]).start()
        else:
            sys.__unraisablehook__(lost)

    sys.unraisablehook = ask_again
    for number in signal.Signals:
        # What the caller chose to ignore, as nohup does, stays ignored.
        if number.name in _STOPS and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, interrupt)
