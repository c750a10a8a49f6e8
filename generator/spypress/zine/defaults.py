"""What a zine is printed with unless told, and the limits. Cheap to import."""

from spypress.base.search_path import BUNDLED

OUR_ZINES = BUNDLED / "content" / "zine"
SHOWCASE = OUR_ZINES / "showcase"
MOST_SPINE = 80
# Office paper of 80 g/m² or 20 lb, and heavy card, in millimetres.
THICKNESS, MOST_THICKNESS = 0.1, 0.5
