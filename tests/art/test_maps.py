import re
from itertools import pairwise

import pytest

from spypress.art.coordinates import Coordinates, parse_coordinates
from spypress.art.drawing import Palette
from spypress.art.maps import map_svg
from spypress.base.problems import Refusal

PALETTE = Palette(ink="#000", accent="#f00", tint="#eee", rule="#bbb", grey="#666")


def land_at(centre, aspect, points):
    outline = re.search(r'd="([^"]*)" fill="#f00"', map_svg(centre, PALETTE, "", aspect))[1]
    rings = [
        [tuple(map(int, dot.split())) for dot in ring.rstrip("Z").split("L")]
        for ring in outline.split("M")[1:]
    ]
    edges = [edge for ring in rings for edge in pairwise(ring + ring[:1])]

    def winding(x, y):
        return sum(
            1 if d > b else -1
            for (a, b), (c, d) in edges
            if (b > y) != (d > y) and x < a + (y - b) * (c - a) / (d - b)
        )

    return [winding(*point) != 0 for point in points]


@pytest.mark.parametrize(
    "typed",
    [
        "-47.5, 19.05",
        "(−47.5,+19.05)",
        "-47,5; 19,05",
        "-47,5, 19,05",
        "47.5 S 19.05 E",
        "47.5s19.05e",
        "S 47.5° E 19.05°",
        "19.05º East, 47.5º South",
        "47°30′S\u00a019°03’00”E",
    ],
)
def test_coordinates_are_read_as_people_type_them(typed):
    found = parse_coordinates(typed)
    assert (found.latitude, found.longitude) == pytest.approx((-47.5, 19.05))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Budapest", "is not a latitude"),
        ("47.5", "is not a latitude"),
        ("47 N 19 N", "is not a latitude"),
        ("-47 S 19 E", "is not a latitude"),
        ("47°75' N 19 E", "is not a latitude"),
        ("47,5,19", "two ways"),
        ("135.5, 34.7", "latitude 135.5 is not between"),
        ("10, 190", "longitude 190 is not between"),
        ("1 " * 50, "at most 80"),
    ],
)
def test_wrong_coordinates_are_refused(typed, message):
    with pytest.raises(Refusal, match=message):
        parse_coordinates(typed)


def test_the_caption_has_whole_degrees():
    assert Coordinates(47.5, 19.05).caption == "47° N 19° E"
    assert Coordinates(-33.05, -71.62).caption == "33° S 71° W"


@pytest.mark.parametrize("aspect", [0.3, 1, 2.2, 6])
def test_land_is_land_and_sea_is_sea(aspect):
    land = [(47.5, 19), (-3, -60), (44, 88), (67, 179), (67, -178), (-90, 0), (-76, 120)]
    sea = [(42, 50.5), (-30, -95), (0, 180), (90, 0), (-74, -179), (35, 18), (-35, 80)]
    for place in land + sea:
        assert land_at(Coordinates(*place), aspect, [(0, 0)]) == [place in land], place


def test_north_is_up_and_east_is_right():
    west, east, north, south = (-60, 0), (60, 0), (0, -60), (0, 60)
    assert land_at(Coordinates(-25, -70.5), 2, [west, east]) == [False, True]
    assert land_at(Coordinates(5.5, -0.2), 2, [north, south]) == [True, False]


@pytest.mark.parametrize("aspect", [0.5, 2.5])
def test_a_map_has_the_shape_that_was_asked_for(aspect):
    box = re.search('viewBox="(.*?)"', map_svg(Coordinates(0, 0), PALETTE, "", aspect))[1]
    width, height = map(float, box.split()[2:])
    assert width / height == pytest.approx(aspect, rel=0.003)
