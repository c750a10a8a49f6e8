"""The fonts among which Pango may choose: ours alone, or ours and the computer's.

With ours alone, a page owes nothing to the computer's fonts or its settings for them, and Pango
need not rank hundreds of fonts for each size of type.
"""

import shutil
import weakref
from contextlib import nullcontext
from typing import Any

from spypress.render.weasy.engine import font_configuration, no_system_fonts
from spypress.render.weasy.line_breaks import mend_line_breaks_under
from spypress.render.weasy.plain_paths import new_font_folder


def new_font_set(with_system: bool) -> Any:
    folder = new_font_folder()
    with nullcontext() if with_system else no_system_fonts(folder):
        fonts = font_configuration()
    # Its own tidying waits for a collection, which may never come.
    fonts._folder = folder
    weakref.finalize(fonts, shutil.rmtree, folder, ignore_errors=True)
    mend_line_breaks_under(fonts)
    return fonts
