"""The sizes that cards come in, in millimetres."""

from dataclasses import replace

from spypress.base.paper import CARD, Size

POKER = replace(CARD, name="poker")
CARD_SIZES = {
    size.name: size
    for size in (
        POKER,
        Size("bridge", 57.15, 88.9),
        Size("mini", 44.45, 63.5),
        Size("tarot", 69.85, 120.65),
        Size("index", 76.2, 127),
    )
}
