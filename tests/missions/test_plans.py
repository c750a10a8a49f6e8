"""Plans and diagrams: nothing on one overlaps what it must not."""

from itertools import combinations

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from missions.helpers import SIX_SITES, SPY, mission_in
from spypress.art.drawing import Palette
from spypress.art.leads import Link, Node, arrange, draw_diagram
from spypress.art.plans import sizing
from spypress.art.plans.plan import draw_plan, lay_out_floor
from spypress.art.plans.site import (
    OUTSIDE,
    STYLES,
    Door,
    Floor,
    Furnishing,
    Room,
    Site,
    without_secrets,
)
from spypress.art.plans.symbols import symbol_names, symbols
from spypress.base.problems import Problems
from spypress.model.sites import plan_of

PALETTE = Palette(ink="#000", accent="#066", tint="#eee", rule="#bbb", grey="#666")
LEGEND = {key: key for key in ("metres", "north", "locked", "secret-door", "tunnel", "hidden")}
LETTERS = "ABCDEFG"


@st.composite
def sites(draw):
    columns, rows = draw(st.integers(1, 40)), draw(st.integers(1, 14))
    grid = [[draw(st.sampled_from("._~#"))] * columns] * rows
    grid = [list(row) for row in grid]
    for sign in draw(
        st.lists(st.sampled_from(LETTERS + LETTERS + ".~*:="), min_size=1, max_size=12)
    ):
        left, top = draw(st.integers(0, columns - 1)), draw(st.integers(0, rows - 1))
        wide, tall = draw(st.integers(1, 7)), draw(st.integers(1, 5))
        for row in grid[top : top + tall]:
            row[left : left + wide] = sign * len(row[left : left + wide])
    grid[0][0] = "A"
    floor, rarely = Floor("", ["".join(row) for row in grid]), st.sampled_from([0, 0, 0, 1])
    pieces = st.builds(
        Furnishing,
        st.just("it"),
        st.sampled_from(symbol_names()),
        st.sampled_from([(), ("north",)]),
    )
    rooms = {
        letter: Room(
            letter,
            name=draw(st.sampled_from(["", "Hall", "The long gallery"])),
            number=number,
            secret=draw(st.sampled_from(["", "Guard"])),
            furniture=draw(st.lists(pieces, max_size=4)),
            is_round=draw(rarely),
            is_open=draw(rarely),
            is_hidden=draw(rarely),
        )
        for number, letter in enumerate(floor.rooms, 1)
    }
    kinds = st.sampled_from(["door", "door", "double", "arch", "tunnel"])
    doors = [
        Door(one, other, draw(kinds), draw(rarely), draw(rarely))
        for one, other in combinations([*rooms, OUTSIDE], 2)
        if draw(st.booleans())
    ]
    return Site([floor], rooms, doors, draw(st.sampled_from(STYLES)))


def assert_clear(site, size):
    way = sizing.arrange(site, *size)
    for floor in site.floors:
        building, furnished, frame = lay_out_floor(site, floor, way)
        boxes = [box.shape for box in furnished.boxes()]
        for one, other in combinations(boxes, 2):
            assert one.intersection(other).area < 0.001
        for box in boxes:
            assert frame.contains(box)
            assert all(box.intersection(door.clearance).area < 0.001 for door in building.doors)
        for piece in furnished.pieces:
            assert piece.box.shape.intersection(building.walls).area < 0.001
        numbered = {label.letter for label in furnished.labels if label.wording.number}
        assert numbered == {letter for letter in floor.rooms if site.rooms[letter].number}
        yield building, furnished


@settings(max_examples=80)
@given(sites(), st.sampled_from([(186, 60), (186, 170), (270, 150)]))
def test_nothing_overlaps_a_door_or_a_label(site, size):
    for copy in (site, without_secrets(site)):
        if copy.floors:
            assert list(assert_clear(copy, size))
            assert "nan" not in draw_plan(copy, size, PALETTE, LEGEND, False).svg


@pytest.mark.parametrize("number", range(6))
def test_the_six_kinds_of_site_have_every_door_and_all_their_furniture(number):
    site = plan_of(mission_in(SIX_SITES.read_text("utf-8")).site[number], Problems())
    height = sizing.height_for(site, 186, 7, 170)
    floors = list(assert_clear(site, (186, height)))
    assert [furnished.left_out for _, furnished in floors] == [[]] * len(floors)
    drawn = {placed.door for building, _ in floors for placed in building.doors}
    assert drawn == {door for door in site.doors if door.kind != "tunnel"}
    assert all(building.outer_wall > 1.5 * building.inner_wall for building, _ in floors)


def test_there_are_over_thirty_different_symbols():
    assert len({symbols()[name].shapes for name in symbol_names()}) == len(symbol_names()) > 30


def site_in(text):
    return plan_of(mission_in(SPY + f"site: {text}").site[0], Problems())


def test_a_door_and_furniture_stand_where_they_are_told_to():
    site = site_in(
        "{grid: [AAAAAA, AAAAAA, AAAAAA, BBBBBB], rooms: {A: {has: [safe north-east]}},"
        " doors: [{between: A-B, at: [2, 3]}, outside-A west]}"
    )
    building, furnished, _ = lay_out_floor(site, site.floors[0], sizing.Arrangement(1, 90, 60, 10))
    assert [door.opening.centre for door in building.doors] == [(15, 30), (0, 15)]
    x, y = furnished.pieces[0].box.centre
    assert x > 50 and y < 10


def test_furniture_stands_in_the_same_places_at_any_size():
    site = site_in(
        "{grid: [HBB, HBB], doors: [B-H], rooms: {B: {name: Bedroom, has: [bed, wardrobe]}}}"
    )

    def squares(side):
        way = sizing.Arrangement(1, 9 * side, 6 * side, side)
        pieces = lay_out_floor(site, site.floors[0], way)[1].pieces
        return [along / side for piece in pieces for along in piece.box.centre]

    for side in (12, 16, 20):
        assert squares(side) == pytest.approx(squares(24), abs=0.4)


def test_the_players_copy_is_that_of_a_site_which_never_had_the_secrets():
    secret = site_in(
        "{grid: [....., .AAX., .BB..],"
        " doors: [outside-A locked, A-B, A-X secret, B-outside secret],"
        " rooms: {X: {name: Vault, hidden: true},"
        " A: {name: Hall, text: T, secret: S}, B: {text: T}}}"
    )
    innocent = site_in("{grid: [....., .AA.., .BB..], doors: [outside-A, A-B], rooms: {A: Hall}}")
    assert without_secrets(secret) == without_secrets(innocent) != secret


@st.composite
def webs(draw):
    count = draw(st.integers(2, 9))
    pairs = st.tuples(st.integers(0, count - 1), st.integers(0, count - 1))
    ends = {*draw(st.lists(pairs, max_size=6)), *((at // 2, at) for at in range(1, count))}
    links = [Link(a, b, draw(st.integers(0, 60))) for a, b in sorted(ends) if a != b]
    return [Node(0, draw(st.integers(5, 200))) for _ in range(count)], links


@settings(max_examples=120)
@given(webs())
def test_no_clue_crosses_a_clue_a_scene_or_a_line(web):
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    nodes, links = web
    if (way := arrange(nodes, links, 186)) is None:
        return
    clues = [3.3 * (link.letters // 14) for link in links]
    diagram = draw_diagram(way, 186, [8 + node.letters / 12 for node in nodes], clues, PALETTE)
    assert (len(diagram.scenes), len(diagram.clues)) == (len(nodes), len(links))
    boxes = [
        shapely.box(left, top, left + width, top + height)
        for left, top, width, height in [*diagram.scenes.values(), *diagram.clues.values()]
        if height
    ]
    assert all(one.intersection(other).area < 0.01 for one, other in combinations(boxes, 2))
    assert shapely.box(-0.01, -0.01, 186.01, diagram.height + 0.01).contains(
        shapely.union_all(boxes)
    )
    parse_path(diagram.svg.split(' d="')[1].split('"')[0], pen := RecordingPen())
    lines = []
    for action, points in pen.value:
        lines += [[]] if action == "moveTo" else []
        lines[-1] += points
    # A curve stays inside the line through its points.
    assert not any(
        shapely.LineString(line).intersects(box.buffer(-0.05)) for line in lines for box in boxes
    )


def test_a_tangle_or_a_crowd_is_left_to_a_list():
    every_pair = [Link(a, b, 9) for a, b in combinations(range(7), 2)]
    assert arrange([Node(0, 9)] * 7, every_pair, 186) is None
    assert arrange([Node(0, 9)] * 11, [Link(0, 1, 9)], 186) is None
    assert arrange([Node(0, 9)] * 7, [Link(at, at + 1, 9) for at in range(6)], 186)


def test_a_short_clue_has_room_for_its_longest_word():
    way = arrange([Node(1, 9), Node(2, 9)], [Link(0, 1, 12, longest_word=8)], 186)
    assert way.clue_widths(186)[0] > 13  # As wide as "stowaway".
