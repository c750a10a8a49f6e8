"""Which edition of a zine is asked for. Cheap to import."""

from dataclasses import dataclass

from spypress.base.paper import FLIPS, ZINE_SHOPS, ZINE_TARGETS
from spypress.base.problems import WrongCall
from spypress.pdf.options import PrintOptions
from spypress.zine.defaults import MOST_SPINE, MOST_THICKNESS, THICKNESS


@dataclass(frozen=True)
class Order:
    """In millimetres, `thickness` is of one sheet of a booklet and `spine` is a print shop's."""

    target: str = "home"
    thickness: float = THICKNESS
    spine: float = 0
    greyscale: bool = False

    def check(self, options: PrintOptions) -> None:
        """Refuse what makes no sense, alone or together with these options."""
        target = self.target
        if target not in ZINE_TARGETS:
            raise WrongCall(f"a zine is for one of {', '.join(ZINE_TARGETS)}")
        if not 0 <= self.spine <= MOST_SPINE or (self.spine and target not in ZINE_SHOPS[1:]):
            raise WrongCall(f"a spine is for a print shop's cover, and up to {MOST_SPINE} mm wide")
        if options.bleed and target not in ZINE_SHOPS:
            raise WrongCall("a zine has bleed only as pictures or for a print shop")
        if options.backs not in FLIPS:
            raise WrongCall(f"a booklet is flipped on one of {', '.join(FLIPS)}")
        if not 0 <= self.thickness <= MOST_THICKNESS:
            raise WrongCall(f"paper is from 0 to {MOST_THICKNESS} mm thick")
        if self.greyscale and target != "drivethru":
            raise WrongCall("greyscale insides are for drivethru; at home, use saver ink")
        if options.large_print and target not in ("home", "screen"):
            raise WrongCall("large print is for home or for the screen")
