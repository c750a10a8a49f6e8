"""Import WeasyPrint without its search for libraries under other systems' names."""

import ctypes.util
import sys

from spypress.render.engine import weasyprint


def start_engine() -> None:
    """Each name that misses runs ldconfig, gcc and ld. On Linux a later name opens directly."""
    find = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        weasyprint()
    finally:
        ctypes.util.find_library = find
